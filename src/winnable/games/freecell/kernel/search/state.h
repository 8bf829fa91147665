/* A FreeCell position as sets of cards, numbered by slot as in beam/board.h.
 *
 * A column is the run at its end, over buried cards that have not moved since the start. Ranks
 * fall along a run, so its head is its highest slot and its last card the lowest. */
#ifndef WINNABLE_FREECELL_STATE_H
#define WINNABLE_FREECELL_STATE_H

#include "../slots.h"

#define INLINE static inline __attribute__((always_inline))

typedef struct {
    Cards run[COLUMNS];
    uint8_t depth[COLUMNS]; /* buried cards under the run */
    Cards home, cells;

    /* These follow from the fields above. */
    Cards buried, tops;
    uint8_t top[COLUMNS]; /* NO_SLOT in an empty column */
    uint8_t free_cells, empty_columns;
} State;

/* The column that ends in `slot`, of which there must be one. */
static inline int column_of(const State *state, int slot) {
    const uint64_t ONES = 0x0101010101010101;
    uint64_t tops;
    __builtin_memcpy(&tops, state->top, sizeof tops);
    tops ^= ONES * (uint64_t)slot;
    return lowest((tops - ONES) & ~tops & ONES << 7) / 8;
}

static inline int empty_column(const State *state) { return column_of(state, NO_SLOT); }

#endif
