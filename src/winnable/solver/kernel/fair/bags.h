/* Writing the network's input. Each kind of bag has a block of rows, and within that each feature
 * has its own, in the order in which the features are added. */
#ifndef WINNABLE_FAIR_BAGS_H
#define WINNABLE_FAIR_BAGS_H

#include "network.h"

typedef enum { BURIED_BAG, ROOT_BAG, TALON_BAG, TABLE_BAG } Kind;

typedef struct {
    const int *first_rows; /* by kind */
    uint16_t *word, *count;
    int row;
} Writer;

static inline int at_most(int most, int value) { return value < most ? value : most; }

static inline void open_bag(Writer *writer, Kind kind) {
    *writer->word++ = kind;
    writer->count = writer->word++;
    writer->row = writer->first_rows[kind];
}

static inline void close_bag(Writer *writer) {
    *writer->count = (uint16_t)(writer->word - writer->count - 1);
}

/* Adds a feature that has so many `values`. With 0, the next feature shares its rows. */
static inline void add(Writer *writer, int value, int values) {
    *writer->word++ = (uint16_t)(writer->row + value);
    writer->row += values;
}

static inline void add_two(Writer *writer, int first, int firsts, int second, int seconds) {
    add(writer, first * seconds + second, firsts * seconds);
}

#endif
