/* Klondike's steps in the search for short lines: see beam/ops.h. */
#ifndef WINNABLE_KLONDIKE_STEPS_H
#define WINNABLE_KLONDIKE_STEPS_H

#include "../klondike.h"
#include "beam/alternating.h"

int klondike_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]);
void klondike_settle(const Layout *layout, Board *board, Line *line);
void klondike_take(const Layout *layout, Board *board, Step step, Line *line);

#endif
