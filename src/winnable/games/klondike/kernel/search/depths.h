/* The depth game: a relaxation of Klondike that knows only how deep each column is. */
#ifndef WINNABLE_KLONDIKE_DEPTHS_H
#define WINNABLE_KLONDIKE_DEPTHS_H

#include "board.h"

typedef enum { UNDECIDED, WINS, LOSES } Outcome;

typedef struct {
    uint32_t nodes;
    uint8_t outcomes[DEPTH_STATES];
} DepthGame;

Outcome solve_depths(DepthGame *game, const Deal *deal, const Columns *columns);

/* If this LOSES, so does every board with these columns. */
static inline Outcome depths_outcome(DepthGame *game, const Deal *deal, const Columns *columns) {
    uint8_t *known = &game->outcomes[columns->depths];
    if (*known == UNDECIDED) *known = (uint8_t)solve_depths(game, deal, columns);
    return *known;
}

#endif
