/* The chance of winning from a sight, at a glance. */
#ifndef WINNABLE_KLONDIKE_JUDGE_H
#define WINNABLE_KLONDIKE_JUDGE_H

#include "features.h"

enum {
    ENDGAME_BOARDS = 2000, /* a talon with more ways to play it than this is taken to come out */
    NETWORK_COST = 48,     /* in boards, which take about as long */
};

/* Whether the card about to turn up is the last, and so is known. */
static inline bool is_last_reveal(const Sight *sight) {
    Cards buried = sight->board.columns.buried;
    return !(buried & (buried - 1));
}

/* Judges a sight with no buried card. */
static inline Chance judge_open(Scout *scout, Sight sight) {
    settle(&sight.board, &scout->deal);
    Reach reach = find_reach(scout, &sight, ENDGAME_BOARDS);
    return !reach.fewest || reach.boards == ENDGAME_BOARDS ? CERTAIN : 0;
}

/* Judges the sight just after a reveal. Unless it is the last, `bags` gets its description. */
static inline Chance judge(Scout *scout, const Network *network, const Sight *sight, Bags *bags) {
    if (is_last_reveal(sight))
        return judge_open(scout, turn_up(*sight, lowest(sight->board.columns.buried)));
    describe_sight(scout, sight, bags);
    scout->boards += NETWORK_COST;
    return chance_of(log_odds(network, bags));
}

#endif
