/* Quick steps: several moves that a player would make as one. */
#ifndef WINNABLE_FREECELL_QUICK_H
#define WINNABLE_FREECELL_QUICK_H

#include "estimate.h"
#include "moves.h"

/* Sends home what is safe, and builds every parked card that has a parent. Returns whether
 * anything moved. */
INLINE bool hurry(State *state, const Layout *layout, Transcript *transcript) {
    for (bool moved = false;; moved = true) {
        Cards cards;
        if ((cards = safe_for_home(state->home) & (state->tops | state->cells))) {
            shift(state, layout, cards & -cards, place_of(state, lowest(cards)), HOME, transcript);
        } else if ((cards = state->cells & children_of(state->tops))) {
            Cards card = only(highest(cards));
            int to = column_of(state, lowest(parents_of(card) & state->tops));
            shift(state, layout, card, CELL, to, transcript);
        } else {
            return moved;
        }
    }
}

static inline int room(const State *state) {
    return longest_run(state->free_cells, state->empty_columns);
}

INLINE bool take_quick_step(State *state, const Layout *layout, Step step, Transcript *transcript) {
    if (step.to == CELL) {
        for (;;) {
            Cards run = state->run[step.from];
            if (count(run) > state->free_cells) return false;
            for (; run; run &= run - 1) shift(state, layout, run & -run, step.from, CELL, transcript);
            if (hurry(state, layout, transcript)) return true;
            run = state->run[step.from];
            if (!OPT(0) || !run) return true;
            if (parents_of(only(highest(run))) & state->tops && count(run) <= room(state)) return true;
            if (OPT(1) && run & -run & wanted(state->home)) return true;
            if (OPT(2) && state->empty_columns) return true;
            if (OPT(3)) {
                Cards kids = children_of(run & -run);
                for (int c = 0; c < COLUMNS; c++) if (kids & only(highest(state->run[c] | only(0))) && state->run[c]) return true;
            }
        }
    }
    Cards cards = step.from == CELL || step.to == HOME ? only(step.slot) : state->run[step.from];
    shift(state, layout, cards, step.from, step.to, transcript);
    hurry(state, layout, transcript);
    return true;
}

static inline Step *quick_steps(Step *steps, const State *state) {
    int most = room(state);
    for (int from = 0; from < COLUMNS; from++) {
        Cards run = state->run[from];
        if (!run) continue;
        int head = highest(run), length = count(run);
        if (length > most) continue;
        Cards under = parents_of(only(head)) & state->tops;
        if (!under || OPT(4)) {
            if (state->empty_columns && state->depth[from] && 2 * length <= most)
                *steps++ = step_of(head, from, empty_column(state), 0);
        }
        if (!under && length <= state->free_cells) *steps++ = step_of(head, from, CELL, 0);
        for (; under; under &= under - 1)
            *steps++ = step_of(head, from, column_of(state, lowest(under)), 0);
    }
    if (state->empty_columns && (OPT(5) || state->free_cells < 2))
        for (Cards cards = state->cells; cards; cards &= cards - 1)
            *steps++ = step_of(lowest(cards), CELL, empty_column(state), 0);
    for (Cards cards = wanted(state->home) & (state->tops | state->cells); cards; cards &= cards - 1)
        *steps++ = step_of(lowest(cards), place_of(state, lowest(cards)), HOME, 0);
    return steps;
}

#endif
