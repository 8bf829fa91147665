#include "transpositions.h"

/* Small enough to clear in no time: most deals need no more. */
enum { FIRST_BITS = 8, LAST_BITS = 31 };

static void lay_out(TranspositionTable *table, Entry *entries, int bits) {
    table->entries = entries;
    table->count = 0;
    table->mask = (1u << bits) - 1;
    table->shift = (uint8_t)(64 - bits);
    __builtin_memset(entries, 0, sizeof *entries << bits);
}

bool table_begin(TranspositionTable *table, Search *search, Means exact) {
    *table = (TranspositionTable){.capacity = arena_left(search) / sizeof(Entry), .exact = exact};
    if (table->capacity < 1 << FIRST_BITS) return false;
    table->memory = arena_take(search, arena_left(search));
    lay_out(table, table->memory, FIRST_BITS);
    return true;
}

static Entry *slot_for(const TranspositionTable *table, Entry entry) {
    uint32_t at = table_bucket(table, entry);
    while (table->entries[at].key && !implies(table, entry, table->entries[at]))
        at = (at + 1) & table->mask;
    return &table->entries[at];
}

static void put(TranspositionTable *table, Entry entry) {
    Entry *slot = slot_for(table, entry);
    table->count += !slot->key;
    *slot = entry;
}

static bool grow(TranspositionTable *table) {
    uint64_t size = (uint64_t)table->mask + 1;
    int bits = 64 - table->shift;
    if (3 * size > table->capacity || bits == LAST_BITS) return false;
    const Entry *old = table->entries;
    Entry *far_end = table->memory + table->capacity - 2 * size;
    lay_out(table, old == table->memory ? far_end : table->memory, bits + 1);
    for (uint64_t i = 0; i < size; i++) {
        if (old[i].key) put(table, old[i]);
    }
    return true;
}

void table_add(TranspositionTable *table, Entry entry) {
    if (table->count > table->mask / 2 && !grow(table) && table->count > table->mask / 8 * 7)
        table->full = true;
    else put(table, entry);
}
