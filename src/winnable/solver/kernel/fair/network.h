/* A small value network in integers, so that every platform gives the same answer.
 *
 * Its input is *bags* of features, such as one bag for each card. A bag sums its features' rows
 * and clips the sum. Bags of one kind are added together, and two dense layers turn the kinds'
 * totals into the odds of winning. */
#ifndef WINNABLE_NETWORK_H
#define WINNABLE_NETWORK_H

#include "core/cards.h"

enum { KINDS = 4, BAG_WIDTH = 32, HIDDEN_UNITS = 32, MOST_FEATURES = 1152 };

/* Binary places of the fixed-point numbers: rows and sums, dense weights, and log-odds. */
enum { ROW_BITS = 7, WEIGHT_BITS = 10, ODDS_BITS = 12 };
enum { BAG_CEILING = 4 << ROW_BITS };

/* The layout of a weights file, little-endian. */
typedef struct {
    int16_t hidden[HIDDEN_UNITS][KINDS * BAG_WIDTH];
    int16_t hidden_bias[HIDDEN_UNITS];
    int16_t output[HIDDEN_UNITS];
    int16_t output_bias;
    int16_t gain; /* of looking ahead: the share by which each unseen card raises the odds */
    int8_t rows[][BAG_WIDTH];
} Network;

/* Bags end to end: for each, its kind, how many features it has, and their row numbers. */
typedef struct {
    uint16_t length;
    uint16_t words[MOST_FEATURES - 1];
} Bags;

/* A chance of winning, from 0 to CERTAIN. */
typedef uint32_t Chance;
enum { CERTAIN = 1 << 24 };

static inline size_t network_bytes(uint32_t rows) {
    return sizeof(Network) + rows * BAG_WIDTH;
}

/* The odds of winning, as a base-2 logarithm. */
int32_t log_odds(const Network *network, const Bags *bags);

Chance chance_of(int32_t log_odds);

/* The network learns the chances of a player who does not look ahead. This gives those of one
 * who does, with so many cards still to turn up. */
Chance with_gain(const Network *network, Chance chance, int cards);

#endif
