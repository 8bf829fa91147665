/* The transposition table, which holds the unwinnable boards. An entry is a whole 56-bit key,
 * so a lookup is never wrong, and a mark of two nibbles that only grow. Nothing is evicted: the
 * table doubles while the arena has room, and then says that it is full. */
#ifndef WINNABLE_KLONDIKE_TRANSPOSITIONS_H
#define WINNABLE_KLONDIKE_TRANSPOSITIONS_H

#include "core/search.h"

typedef uint64_t Entry;

typedef struct {
    Entry *entries;
    Entry *memory; /* the table lies at either end of it, and crosses over to double */
    uint64_t capacity;
    uint64_t compared; /* the bits that tell entries apart */
    uint32_t mask, count;
    uint8_t shift;
    bool full;
} TranspositionTable;

/* Takes all that is left of the arena; false if that is too little. Unless marks `merge`,
 * each mark of a key has an entry of its own. */
bool table_begin(TranspositionTable *table, Search *search, bool merge);

/* Records an entry, which must not be 0, or sets `full`. */
void table_add(TranspositionTable *table, Entry entry);

static inline Entry entry_of(uint64_t key, uint8_t mark) { return key << 8 | mark; }

static inline uint32_t table_bucket(const TranspositionTable *table, Entry entry) {
    uint64_t key = entry & table->compared;
    return (uint32_t)((key ^ key >> 35) * UINT64_C(0x9E3779B97F4A7C15) >> table->shift);
}

static inline void table_prefetch(const TranspositionTable *table, Entry entry) {
    __builtin_prefetch(&table->entries[table_bucket(table, entry)]);
}

/* The slot with the entry's key, or the empty one where it belongs. */
static inline Entry *table_slot(const TranspositionTable *table, Entry entry) {
    uint32_t at = table_bucket(table, entry);
    while (table->entries[at] && (table->entries[at] ^ entry) & table->compared)
        at = (at + 1) & table->mask;
    return &table->entries[at];
}

/* Whether the entry's key is there, with a mark at least as great in both nibbles. */
static inline bool table_covers(const TranspositionTable *table, Entry entry) {
    Entry found = *table_slot(table, entry);
    return found && (found & 0x0F) >= (entry & 0x0F) && (found & 0xF0) >= (entry & 0xF0);
}

#endif
