/* What the players of games with cells share. */
#ifndef WINNABLE_PLAYERS_CELLS_H
#define WINNABLE_PLAYERS_CELLS_H

#include "player.h"

static inline int free_cells(const Position *view) {
    int count = 0;
    for (int cell = CELL; cell < CELL + view->game->cells; cell++)
        count += !view->piles[cell].count;
    return count;
}

/* The move of a column's last card to the first free cell, of which there must be one. */
static inline Move parking(const Position *view, int column) {
    int cell = CELL;
    while (view->piles[cell].count) cell++;
    return move_to(top_card(&view->piles[column]), cell);
}

/* The column or cell after `pile`. */
static inline int next_source(const Position *view, int pile) {
    return pile + 1 == view->game->columns ? CELL : pile + 1;
}

/* A `worth` for the planner: free cells, unbroken runs, and little on the cards next for home. */
int worth_with_cells(const Position *view);

#endif
