/* How far a position looks from a win. This only orders the search; the numbers were tuned
 * for the fewest nodes on random deals. */
#ifndef WINNABLE_PENGUIN_ESTIMATE_H
#define WINNABLE_PENGUIN_ESTIMATE_H

#include "state.h"

enum {
    UNMOVED = 1,
    BURIES_LOWER = 4,  /* a card of its suit that must go home before it */
    BURIES_PARENT = 4, /* the one card that it could move to */
    NOT_HOME = 3,
    FLIPPERS_FULL = 40,
    COSTS = CARDS * (UNMOVED + BURIES_LOWER + BURIES_PARENT + NOT_HOME) + FLIPPERS_FULL,
};

/* What it costs that a card has yet to leave the `buried` cards under it. */
static inline uint8_t weigh(int card, Cards buried) {
    Cards lower = bit(card) - bit(card / LANE * LANE);
    return UNMOVED + (buried & lower ? BURIES_LOWER : 0) +
           (buried & bit(card + 1) ? BURIES_PARENT : 0);
}

/* A number below COSTS. */
static inline int estimate(const State *state) {
    static const uint8_t CROWDING[FLIPPERS + 1] = {FLIPPERS_FULL, 30, 22, 15, 10, 6, 3, 0};
    return state->burden + CROWDING[state->free_flippers] +
           NOT_HOME * __builtin_popcountll(DECK ^ state->home);
}

#endif
