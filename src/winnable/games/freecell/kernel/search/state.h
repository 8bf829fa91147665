/* A FreeCell position as sets of cards, numbered by slot as in beam/board.h.
 *
 * A column is the run at its end, over buried cards that have not moved since the start. Ranks
 * fall along a run, so its head is its highest slot and its last card the lowest. */
#ifndef WINNABLE_FREECELL_STATE_H
#define WINNABLE_FREECELL_STATE_H

#include "../slots.h"

typedef struct {
    Cards run[COLUMNS];
    uint8_t depth[COLUMNS]; /* buried cards under the run */
    Cards home, cells;

    /* These follow from the fields above. */
    Cards buried, tops;
    Cards leading; /* the heads of the runs that lie on buried cards */
    Cards bottoms; /* the heads of the others */
    Cards settled; /* all the cards of those */
    uint8_t top[COLUMNS]; /* NO_SLOT in an empty column */
    uint8_t free_cells, empty_columns;
    uint16_t burden; /* the sum of `Level.burden` over the columns */
} State;

/* A column with so many buried cards, at least one. */
typedef struct {
    Cards head; /* of the run on them */
    Cards next; /* the run that they end in */
    uint16_t burden;
} Level;

/* What the starting position fixes. */
typedef struct {
    Level levels[COLUMNS][ROWS]; /* by depth; all zeros at depth 0 */
    Layout layout;
} Deal;

static inline Cards last_of(Cards run) { return run & -run; }
static inline Cards head_of(Cards run) { return run & only(highest(run | 1)); }

/* The first column that ends in `slot`, of which there must be one. */
static inline int column_of(const State *state, int slot) {
    const uint64_t ONES = 0x0101010101010101;
    uint64_t tops;
    __builtin_memcpy(&tops, state->top, sizeof tops);
    tops ^= ONES * (uint64_t)slot;
    return lowest((tops - ONES) & ~tops & ONES << 7) / 8;
}

static inline int empty_column(const State *state) { return column_of(state, NO_SLOT); }

/* Where a parked or exposed card lies: CELL, or its column. */
static inline int place_of(const State *state, int slot) {
    return state->cells & only(slot) ? CELL : column_of(state, slot);
}

void freecell_read_state(State *state, Deal *deal, const Position *position);

/* Whether two states differ at most in the order of their columns, which no rule minds. */
bool freecell_same_state(const State *one, const State *other);

#endif
