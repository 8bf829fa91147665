/* One round of depth-first search over plays. */
#ifndef WINNABLE_CANFIELD_EXPLORE_H
#define WINNABLE_CANFIELD_EXPLORE_H

#include "entry.h"
#include "order.h"

typedef enum { LOSES, WINS, UNDECIDED } Outcome;

typedef struct {
    Deal deal;
    TranspositionTable transpositions;
    Order order;
    uint64_t boards; /* visited so far */
    uint64_t limit;  /* on `boards`, for this round */
    uint64_t probed; /* a bit for the front of each easier game that every board is tried in */

    /* After WINS, the plays that won, without the forced ones. A card has at most two. */
    Play path[2 * CARDS];
    int path_length;
} Explorer;

/* Decides the board, or is UNDECIDED once `limit` is passed or the table is full. Even then it
 * has added a lost board to the table, so enough rounds decide anything. */
Outcome canfield_explore(Explorer *explorer, Board board);

#endif
