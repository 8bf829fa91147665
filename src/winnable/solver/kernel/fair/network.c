#include "network.h"

static inline void add_bag(int16_t *restrict total, const Network *network, const uint16_t *rows,
                           int count) {
    int16_t sum[BAG_WIDTH] = {0};
    for (int i = 0; i < count; i++)
        for (int j = 0; j < BAG_WIDTH; j++) sum[j] += network->rows[rows[i]][j];
    for (int j = 0; j < BAG_WIDTH; j++) {
        int16_t positive = sum[j] > 0 ? sum[j] : 0;
        total[j] += positive < BAG_CEILING ? positive : BAG_CEILING;
    }
}

int32_t log_odds(const Network *network, const Bags *bags) {
    int16_t totals[KINDS * BAG_WIDTH] = {0};
    for (const uint16_t *bag = bags->words; bag < bags->words + bags->length; bag += 2 + bag[1])
        add_bag(totals + bag[0] * BAG_WIDTH, network, bag + 2, bag[1]);

    int64_t output = (int64_t)network->output_bias * (1 << 2 * WEIGHT_BITS);
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        /* Unsigned, so that even a damaged file's overflow is defined. */
        uint32_t sum = (uint32_t)network->hidden_bias[unit] << WEIGHT_BITS;
        for (int i = 0; i < KINDS * BAG_WIDTH; i++)
            sum += (uint32_t)(network->hidden[unit][i] * totals[i]);
        if ((int32_t)sum > 0) output += (int64_t)sum * network->output[unit];
    }
    return (int32_t)(output >> (ROW_BITS + 2 * WEIGHT_BITS - ODDS_BITS));
}

Chance chance_of(int32_t log_odds) {
    enum { ONE = 1 << ODDS_BITS, FARTHEST = 22 * ONE };
    uint32_t size = (uint32_t)(log_odds < 0 ? -log_odds : log_odds);
    if (size > FARTHEST) size = FARTHEST;
    /* A parabola gives two to the power of the fraction within 0.3%. */
    uint32_t fraction = size % ONE;
    uint64_t odds = (uint64_t)(ONE + fraction - fraction * (ONE - fraction) / ONE * 11 / 32)
                    << size / ONE;
    Chance lesser = (Chance)((uint64_t)CERTAIN * ONE / (ONE + odds));
    return log_odds < 0 ? lesser : CERTAIN - lesser;
}

Chance with_gain(const Network *network, Chance chance, int cards) {
    uint64_t wins = (uint64_t)chance * (uint32_t)((1 << ODDS_BITS) + network->gain * cards);
    return (Chance)(wins * CERTAIN / (wins + ((uint64_t)(CERTAIN - chance) << ODDS_BITS)));
}
