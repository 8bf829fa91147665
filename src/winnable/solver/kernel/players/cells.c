#include "cells.h"

enum { CARD_PARKED = -16, BREAK_IN_COLUMN = -20, CARD_OVER_NEXT = -3 };

int worth_with_cells(const Position *view) {
    const Game *game = view->game;
    CardSet next = 0;
    for (int suit = 0; suit < SUITS; suit++)
        next |= set_of(home_card(view, suit, view->piles[HOME + suit].count));
    int worth = CARD_PARKED * (game->cells - free_cells(view));
    for (const Pile *column = view->piles; column < view->piles + game->columns; column++)
        for (int i = 0; i < column->count; i++) {
            if (!i || !game->builds_on(column->cards[i], column->cards[i - 1]))
                worth += BREAK_IN_COLUMN;
            if (next & set_of(column->cards[i])) worth += CARD_OVER_NEXT * (column->count - 1 - i);
        }
    return worth;
}
