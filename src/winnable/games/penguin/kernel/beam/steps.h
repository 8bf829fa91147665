/* Penguin's steps in the search for short lines: see beam/ops.h. */
#ifndef WINNABLE_PENGUIN_STEPS_H
#define WINNABLE_PENGUIN_STEPS_H

#include "../penguin.h"
#include "beam/board.h"

int penguin_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]);
void penguin_settle(const Layout *layout, Board *board, Line *line);
void penguin_take(const Layout *layout, Board *board, Step step, Line *line);

/* The cards that may lie on one of `parents`. The highest rank may lie on the beak. */
static inline Cards penguin_children(Cards parents) {
    return (parents >> SUITS | parents << (CARDS - SUITS)) & DECK;
}

/* The card that leads a column's packet. */
static inline int penguin_head(const Board *board, int column) {
    int head = board->top[column] + SUITS * (count(board->run[column]) - 1);
    return head < CARDS ? head : head - CARDS;
}

#endif
