/* Canfield's steps in the search for short lines: see beam/ops.h. */
#ifndef WINNABLE_CANFIELD_STEPS_H
#define WINNABLE_CANFIELD_STEPS_H

#include "../canfield.h"
#include "beam/alternating.h"

enum { RESERVE_COLUMN = COLUMNS }; /* see beam/board.h */

int canfield_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]);
void canfield_settle(const Layout *layout, Board *board, Line *line);
void canfield_take(const Layout *layout, Board *board, Step step, Line *line);

#endif
