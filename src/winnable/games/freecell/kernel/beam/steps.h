/* FreeCell's steps in the search for short lines: see beam/ops.h. */
#ifndef WINNABLE_FREECELL_STEPS_H
#define WINNABLE_FREECELL_STEPS_H

#include "../slots.h"
#include "beam/score.h"

int freecell_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]);
void freecell_settle(const Layout *layout, Board *board, Line *line);
void freecell_take(const Layout *layout, Board *board, Step step, Line *line);

static inline Cards head_of(Cards run) { return run & only(highest(run | 1)); }

static inline int count_empty_columns(const Board *board) {
    int empty = 0;
    for (int column = 0; column < COLUMNS; column++) empty += !board->run[column];
    return empty;
}

/* The cards of a column's run that can lead a move of at most `length` cards. */
static inline Cards leaders(const Board *board, int column, int length) {
    int end = (board->top[column] & -SUITS) + SUITS * length;
    return board->run[column] & (end < CARDS ? only(end) - 1 : DECK);
}

#endif
