/* One round of depth-first search over plays. */
#ifndef WINNABLE_KLONDIKE_EXPLORE_H
#define WINNABLE_KLONDIKE_EXPLORE_H

#include "depths.h"
#include "order.h"
#include "transpositions.h"

/* The table keeps what is lost in the real game apart from what is lost in an easier one. */
typedef enum { REAL, EASIER } Version;

typedef struct {
    Deal deal;
    TranspositionTable transpositions;
    Order order;
    uint64_t boards; /* levels visited */
    uint64_t limit;  /* on `boards`, for this round */

    /* The easier game keeps this many cards in order; negative until there is one. It may
     * grow but never shrink: what an easier game loses, a harder one loses too. */
    int front;

    Play path[CARDS]; /* after WINS, the plays that won */
    int path_length;
    Moves moves;
    DepthGame depth_game;
} Explorer;

/* Decides the board, or is UNDECIDED once `limit` is passed or memory runs out. Even then it
 * has added a lost board to the table, so enough rounds decide anything. */
Outcome explore(Explorer *explorer, Version version, Board board);

static inline bool is_out_of_memory(const Explorer *explorer) {
    return explorer->transpositions.full || explorer->moves.overflowed;
}

#endif
