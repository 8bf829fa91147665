#include "frontier.h"

enum { FIRST_CHAINS = 256, MOST_EDGES = 1 << 30 };

static uint32_t *chain_of(const Frontier *frontier, const State *state) {
    uint64_t mixed = state->home * 0x9E3779B97F4A7C15ULL + state->cells * 0xBF58476D1CE4E5B9ULL +
                     state->buried * 0x94D049BB133111EBULL;
    /* Runs are summed, so that their order makes no difference. */
    for (int column = 0; column < COLUMNS; column++) {
        uint64_t run = state->run[column] * 0xD6E8FEB86659FD93ULL;
        mixed += run ^ run >> 31;
    }
    uint32_t hash = (uint32_t)((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93ULL >> 32);
    return &frontier->chains[hash & (frontier->chain_count - 1)];
}

static void rechain(Frontier *frontier, uint32_t chain_count) {
    frontier->chain_count = chain_count;
    __builtin_memset(frontier->chains, 0, chain_count * sizeof(uint32_t));
    for (uint32_t node = 1; node <= frontier->node_count; node++) {
        uint32_t *chain = chain_of(frontier, &frontier->nodes[node].state);
        frontier->nodes[node].next = *chain;
        *chain = node;
    }
}

bool freecell_open_frontier(Frontier *frontier, uint8_t *from, uint8_t *to) {
    size_t most_nodes = (size_t)(to - from) / sizeof(Node);
    if (most_nodes < FIRST_CHAINS) return false;
    *frontier = (Frontier){.chains = (uint32_t *)from, .edges = (Edge *)to, .cheapest = QUEUES - 1};
    frontier->most_chains = 1U << highest(most_nodes < MOST_EDGES ? most_nodes : MOST_EDGES);
    frontier->nodes = (Node *)(frontier->chains + frontier->most_chains);
    rechain(frontier, FIRST_CHAINS);
    return true;
}

bool freecell_make_room(Frontier *frontier) {
    uint32_t chains = frontier->chain_count, edges = frontier->edge_count + MOST_STEPS + 1;
    if (frontier->node_count > chains && chains <= frontier->most_chains / 4)
        rechain(frontier, 4 * chains);
    return edges < MOST_EDGES &&
           (uint8_t *)(new_node(frontier) + 1) <= (uint8_t *)(frontier->edges - edges);
}

uint32_t freecell_keep_node(Frontier *frontier) {
    Node *node = new_node(frontier);
    uint32_t *chain = chain_of(frontier, &node->state);
    for (uint32_t other = *chain; other; other = frontier->nodes[other].next)
        if (freecell_same_state(&node->state, &frontier->nodes[other].state)) return 0;
    node->next = *chain;
    return *chain = ++frontier->node_count;
}
