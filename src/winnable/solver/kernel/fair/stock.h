/* The choice while the stock or the waste still has unseen cards. The network needs their order,
 * so each move is tried in the same random deals of the unseen cards. */
#ifndef WINNABLE_FAIR_STOCK_H
#define WINNABLE_FAIR_STOCK_H

#include "adviser.h"
#include "lookahead.h"

typedef struct {
    Move move;
    uint64_t chances; /* summed over the deals */
} Trial;

typedef struct {
    Trial trials[MOST_OPTIONS];
    int count;
    bool is_clear; /* the first move is best, whatever the deals show */
    uint32_t deals;
    uint64_t random;
} Trials;

/* Lists a draw, a safe card's move home, and the moves of the `unmoved` cards. */
void list_trials(Trials *trials, const Position *position, Cards unmoved);

/* The chance of a player who knows the order of the stock, looking ahead for so many boards. */
Chance chance_in(Lookahead *tree, const Position *position, uint64_t boards);

/* The same, once that player has made the best reveal and the position's own card has turned up. */
Chance chance_past_a_reveal(Lookahead *tree, const Position *position, uint64_t boards);

/* Tries each move in one more deal. */
void try_a_deal(Trials *trials, Lookahead *tree, const Adviser *adviser);

/* Removes and returns the best trial, with its mean in `chances`. */
Trial take_best_trial(Trials *trials);

#endif
