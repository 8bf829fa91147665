/* FreeCell's rules on sets of slots (beam/board.h), for both searches. */
#ifndef WINNABLE_FREECELL_SLOTS_H
#define WINNABLE_FREECELL_SLOTS_H

#include "beam/board.h"
#include "freecell.h"

#define RED_LANES (3 * FIRST_LANE)

/* The cards of the same rank and colour. */
static inline Cards twins(Cards cards) {
    const Cards EVEN = 5 * FIRST_LANE;
    return (cards & EVEN) << 1 | (cards >> 1 & EVEN);
}

/* Cards of the same rank and the other colour, one for each. */
static inline Cards opposites(Cards cards) {
    return (cards & RED_LANES) << 2 | (cards >> 2 & RED_LANES);
}

/* The cards that may lie on one of `cards`, and those that one of them may lie on. */
static inline Cards children_of(Cards cards) { return opposites(cards | twins(cards)) >> SUITS; }
static inline Cards parents_of(Cards cards) {
    return opposites(cards | twins(cards)) << SUITS & DECK;
}

/* The cards that the foundations want and that no win needs in a column: see SAFE_HOME in
 * search/moves.h. */
static inline Cards safe_for_home(Cards home) {
    Cards in_reach = home << SUITS | LOWEST_RANK;
    Cards children_in_reach = opposites(in_reach & twins(in_reach)) << SUITS | LOWEST_RANK;
    return wanted(home) & children_in_reach & (twins(in_reach) << 2 * SUITS | 0xFF);
}

#endif
