/* Reads a real position into the search's view of it. */
#include "board.h"

Board canfield_read(Deal *deal, const Position *position, uint32_t rules_off) {
    *deal = (Deal){.rules = ~rules_off, .base = rank_of(position->base)};
    const Pile *reserve = &position->piles[RESERVE];
    Board board = {.home = cards_at_home(position), .reserve = reserve->count, .front = REAL};
    board.talon = read_talon(&deal->row, position);
    for (int i = 0; i < reserve->count; i++) {
        Spot spot = spot_from(deal->base, reserve->cards[i]);
        board.top = deal->tops[i + 1] = only(spot);
        deal->root_bits[spot] = 1u << (COLUMNS + i);
    }
    for (int column = 0; column < COLUMNS; column++) {
        board.table |= cards_in(position, column);
        if (!reserve->count) continue;
        Spot root = spot_from(deal->base, position->piles[column].cards[0]);
        board.roots |= only(root);
        deal->root_bits[root] = 1u << column;
    }
    return board;
}
