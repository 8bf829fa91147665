/* Quick steps: whole runs, each with the moves that a player would follow it with at once. They
 * leave out much that is legal, so they prove nothing: the single moves do. */
#ifndef WINNABLE_FREECELL_QUICK_H
#define WINNABLE_FREECELL_QUICK_H

#include "moves.h"

static inline int room(const State *state) {
    return longest_run(state->free_cells, state->empty_columns);
}

/* A column that takes `card` on an exposed parent, of which there must be one. */
static inline int parent_column(const State *state, Cards card) {
    return column_of(state, lowest(parents_of(card) & state->tops));
}

/* Moves the highest run that has a parent and room; false if none has. */
INLINE bool build_run(State *state, const Deal *deal, Transcript *transcript) {
    Cards heads = (state->leading | state->bottoms) & children_of(state->tops);
    for (Cards head; (head = head_of(heads)); heads ^= head) {
        int from = 0;
        for (int column = 1; column < COLUMNS; column++)
            if (state->run[column] & head) from = column;
        if (count(state->run[from]) > room(state)) continue;
        shift(state, deal, state->run[from], from, parent_column(state, head), transcript);
        return true;
    }
    return false;
}

/* Sends home what is safe, and builds every parked card that has a parent. In the hasty pass it
 * sends home all that can go, and builds runs too. Returns whether anything moved. */
INLINE bool hurry(State *state, const Deal *deal, bool hasty, Transcript *transcript) {
    for (bool moved = false;; moved = true) {
        moved |= send_home(state, deal, hasty, transcript);
        Cards card = head_of(state->cells & children_of(state->tops));
        if (card) shift(state, deal, card, CELL, parent_column(state, card), transcript);
        else if (!hasty || !build_run(state, deal, transcript)) return moved;
    }
}

/* Parks a column's runs until that frees a move. False if the cells fill up first. */
INLINE bool dig(State *state, const Deal *deal, int from, bool hasty, Transcript *transcript) {
    for (Cards run = state->run[from]; count(run) <= state->free_cells;) {
        for (; run; run &= run - 1) shift(state, deal, last_of(run), from, CELL, transcript);
        if (hurry(state, deal, hasty, transcript) || !(run = state->run[from])) return true;
        if (head_of(run) & children_of(state->tops) && count(run) <= room(state)) return true;
    }
    return false;
}

/* Takes a quick step; false if it comes to nothing. */
INLINE bool take_quick_step(State *state, const Deal *deal, Step step, bool hasty,
                            Transcript *transcript) {
    if (step.to == CELL) return dig(state, deal, step.from, hasty, transcript);
    Cards card = only(step.slot);
    Cards cards = step.from == CELL ? card : state->run[step.from] & (2 * card - 1);
    shift(state, deal, cards, step.from, step.to, transcript);
    hurry(state, deal, hasty, transcript);
    return true;
}

/* Lists the steps that get a column's run out of the way, or else shorten it. */
static inline Step *run_steps(Step *steps, const State *state, int from, Cards placeable) {
    Cards run = state->run[from];
    int head = highest(run), length = count(run), most = room(state);
    if (placeable & only(head) && length <= most) {
        *steps++ = step_of(head, from, parent_column(state, only(head)), 0);
        return steps;
    }
    if (state->empty_columns && state->depth[from] && 2 * length <= most)
        *steps++ = step_of(head, from, empty_column(state), 0);
    if (length <= state->free_cells) {
        *steps++ = step_of(head, from, CELL, 0);
    } else if (state->depth[from]) {
        for (Cards tails = run & placeable; tails; tails &= tails - 1)
            if (count(run & (last_of(tails) - 1)) < most)
                *steps++ = step_of(lowest(tails), from, parent_column(state, last_of(tails)), 0);
    }
    return steps;
}

/* Lists the quick steps, and returns the end of the list. */
static inline Step *quick_steps(Step *steps, const State *state) {
    Cards placeable = children_of(state->tops);
    for (int from = 0; from < COLUMNS; from++)
        if (state->run[from]) steps = run_steps(steps, state, from, placeable);
    if (state->empty_columns && state->free_cells < 2)
        for (Cards cards = state->cells; cards; cards &= cards - 1)
            *steps++ = step_of(lowest(cards), CELL, empty_column(state), 0);
    Cards ready = wanted(state->home) & (state->tops | state->cells);
    for (; ready; ready &= ready - 1)
        *steps++ = step_of(lowest(ready), place_of(state, lowest(ready)), HOME, 0);
    return steps;
}

#endif
