/* A known win, which a beam can be drawn toward without being held to its moves. */
#ifndef WINNABLE_BEAM_GUIDE_H
#define WINNABLE_BEAM_GUIDE_H

#include "board.h"

/* For each number of cards out of reach: which those were on the way to the win, and which
 * cards were home for good. */
typedef struct {
    Cards out_of_reach[CARDS], home[CARDS];
    int pull; /* the penalty for one card freed out of turn */
} Guide;

void guide_along(Guide *guide, const Position *start, const Line *line, int pull);

/* The penalty for cards freed or sent home out of turn. It grows with their square, so that
 * moves may be reordered nearby but not far. */
int straying(const Guide *guide, const Layout *layout, const Board *board);

#endif
