/* The moves of the FreeCell search, with its pruning rules. All inline: they are the inner
 * loop, and lose their transcript code where the transcript is NULL. */
#ifndef WINNABLE_FREECELL_MOVES_H
#define WINNABLE_FREECELL_MOVES_H

#include "transcript.h"

#define INLINE static inline __attribute__((always_inline))

/* The pruning rules, as bits of `rules_off`. A run moves only when it could card by card, so
 * each argument may take a win to be of single moves, and rewrites it to obey the rule. */
enum {
    /* A card goes home at once if its two children, and their two children, are home or wanted
     * there. Strike its other moves from a win, and send each of those four home when the win
     * first moves it, striking its later moves. Nothing lies on it then, as in the win, and
     * whatever else the win would put on these five is home. No card has to come back. */
    SAFE_HOME = 1,

    /* Only the first empty column is tried, and not for a card that has a column to itself. Any
     * win can be played with the columns renamed. */
    ONE_EMPTY_COLUMN = 2,

    /* Not pruning rules: the steps of quick.h, and a first try with those alone. They can only
     * find wins. */
    QUICK_STEPS = 4,
    HASTY_PASS = 8,
};

/* Home, a cell and seven columns, for each card that is exposed or parked. */
enum { MOST_STEPS = 9 * (COLUMNS + CELLS) };

/* Makes a column's next cards its run, once the old one has left. */
INLINE Cards uncover(State *state, const Deal *deal, int column, Cards left) {
    const Level *old = &deal->levels[column][state->depth[column]];
    int depth = state->depth[column] -= (uint8_t)count(old->next);
    const Level *new = &deal->levels[column][depth];
    state->buried ^= old->next;
    state->leading ^= old->head | new->head;
    state->bottoms = (state->bottoms & ~left) | (depth ? 0 : head_of(old->next));
    state->settled |= depth ? 0 : old->next;
    state->empty_columns += !old->next;
    state->burden += new->burden - old->burden;
    return old->next;
}

INLINE void lift_cards(State *state, const Deal *deal, Cards cards, int from) {
    if (from == CELL) {
        state->cells ^= cards;
        state->free_cells++;
        return;
    }
    Cards run = state->run[from] ^ cards;
    state->settled &= ~cards;
    if (!run) run = uncover(state, deal, from, cards);
    state->run[from] = run;
    state->tops ^= last_of(cards) | last_of(run);
    state->top[from] = (uint8_t)lowest(run | only(NO_SLOT));
}

INLINE void put_cards(State *state, Cards cards, int to) {
    if (to == HOME) {
        state->home |= cards;
    } else if (to == CELL) {
        state->cells |= cards;
        state->free_cells--;
    } else {
        Cards run = state->run[to];
        state->run[to] = run | cards;
        state->tops ^= last_of(run) | last_of(cards);
        state->top[to] = (uint8_t)lowest(cards);
        state->bottoms |= run ? 0 : head_of(cards);
        state->settled |= state->depth[to] ? 0 : cards;
        state->empty_columns -= !run;
    }
}

/* Moves the last `cards` of a column, or a parked card. Places are columns, HOME and CELL. */
INLINE void shift(State *state, const Deal *deal, Cards cards, int from, int to,
                  Transcript *transcript) {
    if (transcript) transcribe(transcript, deal->layout.card[highest(cards)], to);
    lift_cards(state, deal, cards, from);
    put_cards(state, cards, to);
}

/* Sends home the cards that SAFE_HOME names, or `all` that can go. Tells whether any went. */
INLINE bool send_home(State *state, const Deal *deal, bool all, Transcript *transcript) {
    for (bool moved = false;; moved = true) {
        Cards cards = all ? wanted(state->home) : safe_for_home(state->home);
        cards &= state->tops | state->cells;
        if (!cards) return moved;
        shift(state, deal, last_of(cards), place_of(state, lowest(cards)), HOME, transcript);
    }
}

/* Lists the moves of one card to an empty column. */
static inline Step *opening_steps(Step *steps, const State *state, uint32_t rules, int slot) {
    if (rules & ONE_EMPTY_COLUMN && state->bottoms & only(slot)) return steps;
    for (int to = 0; to < COLUMNS; to++) {
        if (state->run[to]) continue;
        *steps++ = step_of(slot, place_of(state, slot), to, 0);
        if (rules & ONE_EMPTY_COLUMN) break;
    }
    return steps;
}

/* Lists the moves of one card, and returns the end of the list. */
static inline Step *single_steps(Step *steps, const State *state, uint32_t rules) {
    for (Cards cards = state->tops | state->cells; cards; cards &= cards - 1) {
        int slot = lowest(cards), from = place_of(state, slot);
        if (wanted(state->home) & only(slot)) *steps++ = step_of(slot, from, HOME, 0);
        if (from != CELL && state->free_cells) *steps++ = step_of(slot, from, CELL, 0);
        if (state->empty_columns) steps = opening_steps(steps, state, rules, slot);
        for (Cards under = parents_of(only(slot)) & state->tops; under; under &= under - 1)
            *steps++ = step_of(slot, from, column_of(state, lowest(under)), 0);
    }
    return steps;
}

#endif
