#include "transpositions.h"

/* Small enough to clear in no time: most deals need no more. */
enum { FIRST_BITS = 9, LAST_BITS = 31 };

static void lay_out(TranspositionTable *table, Entry *entries, int bits) {
    table->entries = entries;
    table->mask = (1u << bits) - 1;
    table->shift = (uint8_t)(64 - bits);
    __builtin_memset(entries, 0, sizeof *entries << bits);
}

bool table_begin(TranspositionTable *table, Search *search, bool merge) {
    *table = (TranspositionTable){.capacity = arena_left(search) / sizeof(Entry),
                                  .compared = merge ? ~(Entry)0xFF : ~(Entry)0};
    if (table->capacity < 1 << FIRST_BITS) return false;
    table->memory = arena_take(search, arena_left(search));
    lay_out(table, table->memory, FIRST_BITS);
    return true;
}

static bool grow(TranspositionTable *table) {
    uint64_t size = (uint64_t)table->mask + 1;
    int bits = 64 - table->shift;
    if (3 * size > table->capacity || bits == LAST_BITS) return false;
    const Entry *old = table->entries;
    Entry *far_end = table->memory + table->capacity - 2 * size;
    lay_out(table, old == table->memory ? far_end : table->memory, bits + 1);
    for (uint64_t i = 0; i < size; i++) {
        if (old[i]) *table_slot(table, old[i]) = old[i];
    }
    return true;
}

static Entry greater(Entry a, Entry b) { return a > b ? a : b; }

void table_add(TranspositionTable *table, Entry entry) {
    if (table->count > table->mask / 2 && !grow(table) && table->count > table->mask / 8 * 7) {
        table->full = true;
        return;
    }
    Entry *slot = table_slot(table, entry), old = *slot;
    table->count += !old;
    *slot = (entry & ~(Entry)0xFF) | greater(old & 0xF0, entry & 0xF0) |
            greater(old & 0x0F, entry & 0x0F);
}
