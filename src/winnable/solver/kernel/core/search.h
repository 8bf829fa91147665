/* How a search plugs into the kernel.
 *
 * A search keeps all that changes in the caller's arena, whose old contents it must not
 * read, so threads can share the library. Its result and node count depend on its input
 * and the arena's size alone: not on the slices it runs in, nor on the size of a pointer.
 *
 * Its `begin` sets `state` up, and may already give a result. Its `run` is called only while
 * the status is RUNNING; it counts in `nodes`, and returns RUNNING again once they reach
 * `until`. */
#ifndef WINNABLE_SEARCH_H
#define WINNABLE_SEARCH_H

#include "position.h"

typedef enum { RUNNING, WON, UNWINNABLE, OUT_OF_MEMORY, MALFORMED, ADVISED } Status;

typedef struct Search Search;

struct Search {
    Position start;
    uint32_t rules_off; /* one bit for each pruning rule that is switched off */
    uint64_t budget;    /* nodes that shortening, or a fair player's decision, may spend */
    uint64_t nodes;
    void *state;             /* the search's own, taken from the arena */
    struct Adviser *adviser; /* likewise, if the search is for advice */

    /* The unused part of the arena. Both ends stay multiples of ARENA_ALIGNMENT; a search
     * may move `free` back to release what it took, or take from the far end. */
    uint8_t *free, *end;

    Status status;
    Status (*run)(Search *search, uint64_t until);
    Line line; /* on WON, real moves that win from `start` */
};

enum { ARENA_ALIGNMENT = 64 };

static inline size_t arena_left(const Search *search) {
    return (size_t)(search->end - search->free);
}

/* Takes uninitialised memory that starts on a cache line; NULL if there is too little. */
static inline void *arena_take(Search *search, uint64_t bytes) {
    if (bytes > arena_left(search)) return NULL;
    void *taken = search->free;
    search->free += (bytes + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    return taken;
}

#endif
