/* How good a Klondike view looks to the planner, which shares no judgement with the habits. */
#include "habits.h"

enum { FACE_DOWN_CARD = -50, CARD_IN_TALON = -12 };

static int planner_worth(const Position *view) {
    int worth = CARD_IN_TALON * (view->piles[STOCK].count + view->piles[WASTE].count);
    for (const Pile *column = view->piles; column < view->piles + COLUMNS; column++)
        worth += FACE_DOWN_CARD * column->hidden - column->hidden * column->hidden;
    return worth;
}

const PlayerOps KLONDIKE_PLAYERS = {.habits = klondike_habits, .worth = planner_worth};
