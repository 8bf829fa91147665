/* One round of depth-first search over plays. */
#ifndef WINNABLE_KLONDIKE_EXPLORE_H
#define WINNABLE_KLONDIKE_EXPLORE_H

#include "depths.h"
#include "entry.h"
#include "order.h"

typedef struct {
    Deal deal;
    TranspositionTable transpositions;
    Order order;
    uint64_t boards; /* levels visited */
    uint64_t limit;  /* on `boards`, for this round */

    uint8_t front;   /* this round's game */
    uint32_t probed; /* a bit for the front of each easier game that every board is tried in */

    Play path[CARDS]; /* after WINS, the plays that won */
    int path_length;
    Moves moves;
    DepthGame depth_game;
} Explorer;

/* Decides the board, or is UNDECIDED once `limit` is passed or memory runs out. Even then it
 * has added a lost board to the table, so enough rounds decide anything. */
Outcome explore(Explorer *explorer, Board board);

static inline bool is_out_of_memory(const Explorer *explorer) {
    return explorer->transpositions.full || explorer->moves.overflowed;
}

#endif
