/* How good a Penguin view looks to the planner, which shares no judgement with the habits. */
#include "habits.h"

enum { CARD_PARKED = -16, BREAK_IN_COLUMN = -20, CARD_OVER_NEXT = -3 };

static int planner_worth(const Position *view) {
    int worth = 0;
    for (int flipper = FLIPPER; flipper < PILES; flipper++)
        worth += CARD_PARKED * view->piles[flipper].count;
    for (const Pile *column = view->piles; column < view->piles + COLUMNS; column++)
        for (int i = 0; i < column->count; i++) {
            if (!i || !builds_on(column->cards[i], column->cards[i - 1]))
                worth += BREAK_IN_COLUMN;
            if (goes_home(view, column->cards[i]))
                worth += CARD_OVER_NEXT * (column->count - 1 - i);
        }
    return worth;
}

const PlayerOps PENGUIN_PLAYERS = {.habits = penguin_habits, .worth = planner_worth};
