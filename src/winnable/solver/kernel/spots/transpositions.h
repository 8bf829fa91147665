/* The transposition table, which holds decided boards. An entry is a whole board, so a lookup is
 * never wrong. Nothing is evicted: the table doubles while the arena has room, and then says that
 * it is full. */
#ifndef WINNABLE_SPOTS_TRANSPOSITIONS_H
#define WINNABLE_SPOTS_TRANSPOSITIONS_H

#include "core/search.h"
#include "entry.h"

typedef struct {
    Entry *entries;
    Entry *memory; /* the table lies at either end of it, and crosses over to double */
    uint64_t capacity;
    Means exact; /* those that must be equal, as a key must: the dominance rules that are off */
    uint32_t mask, count;
    uint8_t shift;
    bool full;
} TranspositionTable;

/* Takes all that is left of the arena; false if that is too little. */
bool table_begin(TranspositionTable *table, Search *search, Means exact);

/* Records an entry, in place of one that it makes needless, or sets `full`. */
void table_add(TranspositionTable *table, Entry entry);

static inline uint32_t table_bucket(const TranspositionTable *table, Entry entry) {
    uint64_t key = entry.key ^ (entry.means & table->exact) * 31;
    return (uint32_t)((key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15) >> table->shift);
}

/* Whether a stored entry settles the outcome of the board that `entry` asks about. */
static inline bool implies(const TranspositionTable *table, Entry stored, Entry entry) {
    return !((stored.key ^ entry.key) | ((stored.means ^ entry.means) & table->exact)) &
           has_all(stored.means, entry.means);
}

static inline bool table_has(const TranspositionTable *table, Entry entry) {
    for (uint32_t at = table_bucket(table, entry);; at = (at + 1) & table->mask) {
        if (!table->entries[at].key) return false;
        if (implies(table, table->entries[at], entry)) return true;
    }
}

#endif
