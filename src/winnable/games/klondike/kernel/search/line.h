/* Turns the search's plays into real moves. */
#ifndef WINNABLE_KLONDIKE_LINE_H
#define WINNABLE_KLONDIKE_LINE_H

#include "explore.h"

/* Plays to make from a board. Its `covers` are roots that settling must leave where they are. */
typedef struct {
    Board start;
    Cards covers;
    const Play *plays;
    int count;
} Plan;

/* Writes the plan's moves, which start from `position`. */
void write_plan(Line *line, const Position *position, const Deal *deal, Moves *moves,
                const Plan *plan);

/* Writes to `search->line` the moves of the explorer's path, which wins from `start`. False if
 * the line has no room for them. */
bool write_win(Search *search, Explorer *explorer, Board start);

#endif
