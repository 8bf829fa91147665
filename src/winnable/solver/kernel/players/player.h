/* Simulated players, who grade deals. They see what a person sees and never undo. */
#ifndef WINNABLE_PLAYER_H
#define WINNABLE_PLAYER_H

#include "../rules.h"

/* All that a player carries from one move to the next. */
typedef struct {
    uint64_t random;
    uint8_t dig_from; /* Penguin: the column that it has set out to dig into, */
    uint8_t dig_left; /* and how many more cards it means to park */
} PlayerState;

/* Chooses a legal move, or returns false to resign. A player is handed only `view`: the
 * position with NO_CARD in place of every card that a person cannot see. */
typedef bool Player(const Position *view, PlayerState *state, Move *move);

/* Rules of thumb, loosely kept. */
Player klondike_habits, penguin_habits;

/* A few moves of lookahead toward a better-looking position, with no rules of thumb. */
Player planner;

/* A number from 0 to `bound` - 1. */
static inline int random_below(PlayerState *state, int bound) {
    state->random = state->random * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((state->random >> 32) * (uint64_t)bound >> 32);
}

static inline bool goes_home(const Position *view, Card card) {
    return card != NO_CARD && pile_takes(view, HOME + suit_of(card), card);
}

/* The first column other than `from` that takes `card`, or -1. */
static inline int column_for(const Position *view, Card card, int from) {
    for (int column = 0; column < COLUMNS; column++)
        if (column != from && pile_takes(view, column, card)) return column;
    return -1;
}

#endif
