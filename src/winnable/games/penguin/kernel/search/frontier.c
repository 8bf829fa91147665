#include "frontier.h"

enum { FIRST_SLOTS = 256, MOST_NODES = 1 << 30 };

/* Whether the nodes of one more expansion fit below a set of `slot_count` more slots. */
static bool fits(const Frontier *frontier, uint32_t slot_count) {
    uint64_t nodes = (uint64_t)frontier->count + 1 + MAX_STEPS;
    size_t room = (size_t)((uint8_t *)frontier->slots - (uint8_t *)frontier->nodes);
    return nodes < MOST_NODES && nodes * sizeof(Node) + (uint64_t)slot_count * 4 <= room;
}

static bool new_slots(Frontier *frontier, uint32_t slot_count) {
    if (!fits(frontier, slot_count)) return false;
    frontier->slots -= slot_count;
    frontier->slot_count = slot_count;
    __builtin_memset(frontier->slots, 0, slot_count * sizeof(uint32_t));
    return true;
}

bool open_frontier(Frontier *frontier, uint8_t *from, uint8_t *to) {
    *frontier = (Frontier){.nodes = (Node *)from, .slots = (uint32_t *)to, .cheapest = COSTS};
    return new_slots(frontier, FIRST_SLOTS);
}

/* The slot that holds this very state, or the empty one where it belongs. */
static uint32_t *slot_for(const Frontier *frontier, const State *state) {
    uint64_t mixed = state->home * 0x9E3779B97F4A7C15ULL + state->parked * 0xBF58476D1CE4E5B9ULL +
                     state->joined * 0x94D049BB133111EBULL;
    uint32_t hash = (uint32_t)((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93ULL >> 32);
    for (;; hash++) {
        uint32_t *slot = &frontier->slots[hash & (frontier->slot_count - 1)];
        if (!*slot || same_state(&frontier->nodes[*slot].state, state)) return slot;
    }
}

bool make_room(Frontier *frontier) {
    const uint32_t *old = frontier->slots, count = frontier->slot_count;
    if (frontier->expanded < count / 2) return fits(frontier, 0);
    if (!new_slots(frontier, 4 * count)) return false;
    for (uint32_t i = 0; i < count; i++)
        if (old[i]) *slot_for(frontier, &frontier->nodes[old[i]].state) = old[i];
    return true;
}

uint32_t pop(Frontier *frontier) {
    for (; frontier->cheapest < COSTS; frontier->cheapest++) {
        uint32_t *queue = &frontier->queues[frontier->cheapest];
        for (uint32_t node; (node = *queue);) {
            *queue = frontier->nodes[node].next;
            uint32_t *slot = slot_for(frontier, &frontier->nodes[node].state);
            if (*slot) continue;
            frontier->expanded++;
            return *slot = node;
        }
    }
    return 0;
}
