/* The memory of a best-first search: the states reached, a set of them, and a queue by cost of
 * the steps still to take. Most steps never are, so a step's state is not kept. Nodes grow from
 * the front of the arena, and steps from the back. */
#ifndef WINNABLE_FREECELL_FRONTIER_H
#define WINNABLE_FREECELL_FRONTIER_H

#include "moves.h"

/* A queue holds a few neighbouring costs, and the last all the rest. */
enum { QUEUES = 2048, COSTS_A_QUEUE = 8 };

/* Nodes and edges are numbered from 1, so that 0 means none. */
typedef struct {
    uint32_t node;
    uint32_t next; /* in its queue */
    Step step;
} Edge;

typedef struct {
    State state;
    Edge edge;     /* from the parent; on the winning path, `next` is the child */
    uint32_t next; /* with the same hash */
    int32_t tolls; /* of the steps that led here */
} Node;

_Static_assert(sizeof(Node) == 168, "a search must have the same room on every platform");

typedef struct {
    Node *nodes;
    Edge *edges; /* the end of them */
    uint32_t *chains;
    uint32_t node_count, edge_count, chain_count, most_chains;
    uint32_t spare; /* a list of the edges that have been popped */
    int cheapest;
    uint32_t queues[QUEUES]; /* newest first */
} Frontier;

/* Starts an empty frontier in the memory given; false if that is too little. */
bool freecell_open_frontier(Frontier *frontier, uint8_t *from, uint8_t *to);

/* Makes sure of room for one more node and its steps; false if there is none. */
bool freecell_make_room(Frontier *frontier);

/* Where the next node is built. */
static inline Node *new_node(const Frontier *frontier) {
    return &frontier->nodes[frontier->node_count + 1];
}

/* Keeps the new node and returns its number, or 0 if its state has been reached before. */
uint32_t freecell_keep_node(Frontier *frontier);

static inline void push(Frontier *frontier, int cost, uint32_t node, Step step) {
    int queue = cost < 0 ? 0 : cost < QUEUES * COSTS_A_QUEUE ? cost / COSTS_A_QUEUE : QUEUES - 1;
    uint32_t edge = frontier->spare ? frontier->spare : ++frontier->edge_count;
    if (frontier->spare) frontier->spare = (frontier->edges - edge)->next;
    *(frontier->edges - edge) = (Edge){node, frontier->queues[queue], step};
    frontier->queues[queue] = edge;
    if (queue < frontier->cheapest) frontier->cheapest = queue;
}

/* Takes the cheapest edge, which lasts until the next push; NULL if none is left. */
static inline const Edge *pop(Frontier *frontier) {
    while (!frontier->queues[frontier->cheapest])
        if (++frontier->cheapest == QUEUES) return NULL;
    uint32_t *queue = &frontier->queues[frontier->cheapest], number = *queue;
    Edge *edge = frontier->edges - number;
    *queue = edge->next;
    edge->next = frontier->spare;
    frontier->spare = number;
    return edge;
}

#endif
