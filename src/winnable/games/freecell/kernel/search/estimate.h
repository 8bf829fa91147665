/* How far a position looks from a win. This only orders the search; the numbers were tuned for
 * the fewest steps tried on random deals. */
#ifndef WINNABLE_FREECELL_ESTIMATE_H
#define WINNABLE_FREECELL_ESTIMATE_H

#include "state.h"

enum {
    BURIED = 30,
    BURIES_LOWER = 14, /* a card lies over one of a lower rank */
    NOT_HOME = 23,
    NO_EMPTY_COLUMN = 108,
    ON_BURIED = 15, /* a card of a run that lies on buried cards */
    ON_WANTED = 15, /* a card over one that its foundation wants, */
    WANTED = -50,   /* less this for the wanted card */
    LOW_BOTTOM = 10, /* a rank by which a run that fills its column starts below the King */
    PARKED_KING = 17,
    PARKED_ORPHAN = 20, /* an orphan has no parent in a run or a cell */
    LEADING_ORPHAN = 12,
};

/* What it costs that a card has yet to leave the cards `under` it. */
static inline int weigh(int slot, Cards under) {
    return BURIED + (slot / SUITS > lowest(under) / SUITS ? BURIES_LOWER : 0);
}

/* What it costs to dig out the buried cards that the foundations want. */
static inline int cover(const State *state, const Layout *layout) {
    int cost = 0;
    for (Cards cards = wanted(state->home) & state->buried; cards; cards &= cards - 1) {
        int column = layout->column[lowest(cards)], row = layout->row[lowest(cards)];
        cost += WANTED + ON_WANTED * (state->depth[column] - 1 - row + count(state->run[column]));
    }
    return cost;
}

/* How many ranks below the King these cards are, in all. Each mask is one bit of a rank. */
static inline int below_kings(Cards cards) {
    return KING * count(cards) - count(cards & 0x0F0F0F0F0F0F0) -
           2 * count(cards & 0x0FF00FF00FF00) - 4 * count(cards & 0xF0000FFFF0000) -
           8 * count(cards & 0xFFFFF00000000);
}

static inline int estimate(const State *state, const Layout *layout) {
    static const int16_t BY_FREE_CELLS[CELLS + 1] = {340, 174, 65, 0, 0};
    Cards loose = DECK & ~(state->buried | state->home), orphans = ~children_of(loose);
    return state->burden + cover(state, layout) + BY_FREE_CELLS[state->free_cells] +
           (state->empty_columns ? 0 : NO_EMPTY_COLUMN) + NOT_HOME * (CARDS - count(state->home)) +
           ON_BURIED * count(loose & ~(state->cells | state->settled)) +
           LOW_BOTTOM * below_kings(state->bottoms) +
           PARKED_KING * count(state->cells & HIGHEST_RANK) +
           PARKED_ORPHAN * count(state->cells & orphans) +
           LEADING_ORPHAN * count(state->leading & orphans);
}

#endif
