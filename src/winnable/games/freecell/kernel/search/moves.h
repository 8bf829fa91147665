/* The single moves of the FreeCell search, with its pruning rule. All inline: they are the inner
 * loop, and lose their transcript code where the transcript is NULL. */
#ifndef WINNABLE_FREECELL_MOVES_H
#define WINNABLE_FREECELL_MOVES_H

#include "state.h"

/* The switches, as bits of `rules_off`. */
enum {
    SAFE_HOME = 1,
    QUICK_STEPS = 2,
};

/* Real moves, and what the real cells hold. */
typedef struct {
    Line *line;
    uint8_t cells[CELLS];
} Transcript;

static inline int swap_cell(Transcript *transcript, int held, int slot) {
    int cell = 0;
    while (transcript->cells[cell] != held) cell++;
    transcript->cells[cell] = (uint8_t)slot;
    return CELL + cell;
}

/* Takes `cards` from the end of a column. */
INLINE void lift_run(State *state, const Layout *layout, int column, Cards cards) {
    state->tops ^= cards & -cards;
    Cards run = state->run[column] ^ cards;
    if (!run) {
        run = layout->buried[column][state->depth[column]].run;
        state->buried ^= run;
        state->depth[column] -= (uint8_t)count(run);
        state->empty_columns += !run;
    }
    state->run[column] = run;
    state->tops |= run & -run;
    state->top[column] = (uint8_t)lowest(run | only(NO_SLOT));
}

/* Moves `cards` from the end of a column, or one card from the cells if `from` is CELL. They go to
 * a column, HOME or CELL. */
INLINE void shift(State *state, const Layout *layout, Cards cards, int from, int to,
                  Transcript *transcript) {
    if (transcript) {
        int slot = highest(cards);
        if (from == CELL) swap_cell(transcript, slot, NO_SLOT);
        note_move(layout, transcript->line, slot,
                  to == CELL ? swap_cell(transcript, NO_SLOT, slot) : to);
    }
    if (from == CELL) state->cells ^= cards, state->free_cells++;
    else lift_run(state, layout, from, cards);
    if (to == HOME) {
        state->home |= cards;
    } else if (to == CELL) {
        state->cells |= cards;
        state->free_cells--;
    } else {
        Cards run = state->run[to];
        state->empty_columns -= !run;
        state->tops ^= (run & -run) | (cards & -cards);
        state->run[to] = run | cards;
        state->top[to] = (uint8_t)lowest(cards);
    }
}

/* Where a card lies that is free to move. */
static inline int place_of(const State *state, int slot) {
    return state->cells & only(slot) ? CELL : column_of(state, slot);
}

/* Makes the moves that SAFE_HOME forces. */
INLINE void settle(State *state, const Layout *layout, Transcript *transcript) {
    for (Cards cards; (cards = safe_for_home(state->home) & (state->tops | state->cells));)
        shift(state, layout, cards & -cards, place_of(state, lowest(cards)), HOME, transcript);
}

/* Home, a cell, two parents and an empty column, for each column and cell. */
enum { MOST_STEPS = 5 * (COLUMNS + CELLS) };

/* Lists every move of one card, but to only one of the cells and one of the empty columns. */
static inline Step *single_steps(Step *steps, const State *state) {
    for (Cards cards = state->tops | state->cells; cards; cards &= cards - 1) {
        int slot = lowest(cards), from = place_of(state, slot);
        bool is_alone = from != CELL && !state->depth[from] && state->run[from] == only(slot);
        if (wanted(state->home) & only(slot)) *steps++ = step_of(slot, from, HOME, 0);
        if (from != CELL && state->free_cells) *steps++ = step_of(slot, from, CELL, 0);
        if (state->empty_columns && !is_alone)
            *steps++ = step_of(slot, from, empty_column(state), 0);
        for (Cards under = parents_of(only(slot)) & state->tops; under; under &= under - 1)
            *steps++ = step_of(slot, from, column_of(state, lowest(under)), 0);
    }
    return steps;
}

#endif
