/* The memory of a best-first search: every node made, a queue of them by cost, and the set
 * of states already expanded. Nodes grow from the front of the arena, the set from the back. */
#ifndef WINNABLE_PENGUIN_FRONTIER_H
#define WINNABLE_PENGUIN_FRONTIER_H

#include "estimate.h"
#include "moves.h"

/* Nodes are numbered from 1, so that 0 means none. */
typedef struct {
    State state;
    uint32_t parent;
    uint32_t next; /* in its queue; on the winning path, the child */
    Step step;     /* from the parent */
} Node;

_Static_assert(sizeof(Node) == 56, "a search must have the same room on every platform");

typedef struct {
    Node *nodes;
    uint32_t count;
    uint32_t *slots; /* the expanded nodes, by open addressing */
    uint32_t slot_count, expanded;
    int cheapest;
    uint32_t queues[COSTS]; /* newest first */
} Frontier;

/* Starts an empty frontier in the memory given; false if that is too little. */
bool open_frontier(Frontier *frontier, uint8_t *from, uint8_t *to);

/* Makes sure of room for one more expansion; false if there is none. */
bool make_room(Frontier *frontier);

static inline void push(Frontier *frontier, const State *state, uint32_t parent, Step step) {
    int cost = estimate(state);
    frontier->nodes[++frontier->count] = (Node){*state, parent, frontier->queues[cost], step};
    frontier->queues[cost] = frontier->count;
    if (cost < frontier->cheapest) frontier->cheapest = cost;
}

/* Takes the cheapest node whose state is not yet expanded, and marks it; 0 if none is left. */
uint32_t pop(Frontier *frontier);

#endif
