/* Reads a real position into the search's view of it. */
#include "board.h"

static void read_column(Deal *deal, Columns *columns, const Pile *pile, int weight) {
    bool king_at_foot = pile->count && rank_of(pile->cards[0]) == KING;
    if (!pile->count || (king_at_foot && !pile->hidden)) {
        columns->spaces++;
        return;
    }
    Cards under = 0;
    for (int i = 0; i <= pile->hidden; i++) {
        Spot spot = spot_of(pile->cards[i]);
        Cards root = i == 1 && king_at_foot ? 0 : under;
        deal->lifts[spot] = (Lift){under, root, (uint16_t)weight, (uint8_t)i};
        columns->buried |= under;
        under = only(spot);
    }
    columns->roots |= under;
    columns->depths += (uint16_t)(weight * (pile->hidden + 1 - king_at_foot));
}

void read_board(Deal *deal, Board *board, const Position *position, uint32_t rules_off) {
    *deal = (Deal){.rules = ~rules_off};
    *board = (Board){.front = REAL};
    for (int column = 0, weight = 1; column < COLUMNS; column++) {
        read_column(deal, &board->columns, &position->piles[column], weight);
        weight *= column + 2;
    }
    board->talon = read_talon(&deal->row, position);
    for (int suit = 0; suit < SUITS; suit++) {
        for (int rank = 0; rank < position->piles[HOME + suit].count; rank++)
            send_home(board, deal, spot_of(card_of(suit, rank)));
    }
    if (position->game->draw == 1) *board = loosen(*board, deal, 0);
}
