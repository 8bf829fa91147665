/* Simulated players, who grade deals. They see what a person sees and never undo. */
#ifndef WINNABLE_PLAYER_H
#define WINNABLE_PLAYER_H

#include "core/random.h"
#include "core/rules.h"

/* All that a player carries from one move to the next. */
typedef struct {
    uint64_t random;
    uint8_t dig_from; /* the column that it has set out to dig into, if any, */
    uint8_t dig_left; /* and how many more moves it means to make off it */
} PlayerState;

/* Chooses a legal move, or returns false to resign. A player is handed only `view`: the
 * position with NO_CARD in place of every card that a person cannot see. */
typedef bool Player(const Position *view, PlayerState *state, Move *move);

/* What the players need of a game. */
typedef struct PlayerOps {
    Player *habits; /* rules of thumb, loosely kept */
    /* How good a view looks to the planner, its foundations aside. A card at home is worth 20. */
    int (*worth)(const Position *view);
} PlayerOps;

/* A few moves of lookahead toward a better-looking position, with no rules of thumb. */
Player planner;

/* The first column other than `from` that takes `card`, or -1. */
static inline int column_for(const Position *view, Card card, int from) {
    const Game *game = view->game;
    for (int column = 0; column < game->columns; column++)
        if (column != from && game->column_takes(view, column) & set_of(card)) return column;
    return -1;
}

#endif
