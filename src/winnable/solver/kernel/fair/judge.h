/* The chance of winning from a sight, at a glance. */
#ifndef WINNABLE_FAIR_JUDGE_H
#define WINNABLE_FAIR_JUDGE_H

#include "ops.h"

enum { NETWORK_COST = 48 }; /* in boards, which take about as long */

typedef struct {
    const FairOps *ops;
    void *scout;
    const Network *network;
} Judge;

static inline uint64_t *boards_spent(const Judge *judge) { return judge->scout; }

/* Whether the card about to turn up is the last, and so is known. */
static inline bool is_last_reveal(const PackedSight *sight) {
    return !(sight->buried & (sight->buried - 1));
}

static inline Chance judge_open(const Judge *judge, const PackedSight *sight) {
    return judge->ops->wins_open(judge->scout, sight) ? CERTAIN : 0;
}

/* Judges the sight just after a reveal. Unless it is the last, `bags` gets its description. */
static inline Chance judge_reveal(const Judge *judge, const PackedSight *sight, Bags *bags) {
    if (is_last_reveal(sight)) {
        PackedSight open = *sight;
        judge->ops->turn_up(&open, lowest(sight->buried));
        return judge_open(judge, &open);
    }
    judge->ops->describe(judge->scout, sight, bags);
    *boards_spent(judge) += NETWORK_COST;
    return chance_of(log_odds(judge->network, bags));
}

/* Turns up the card that really lies there in `deal`, and returns it. */
static inline Spot turn_up_from(const Judge *judge, PackedSight *sight, const Position *deal) {
    Spot spot = spot_from(rank_of(deal->base), deal->piles[sight->pile].cards[sight->depth]);
    judge->ops->turn_up(sight, spot);
    return spot;
}

#endif
