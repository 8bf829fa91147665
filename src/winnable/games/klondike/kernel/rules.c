/* Klondike's rules on real positions. */
#include "klondike.h"

bool klondike_can_arise(const Position *position) {
    for (int index = 0; index < COLUMNS; index++) {
        const Pile *column = &position->piles[index];
        if (column->hidden > index || run_start(column, alternates_on) != column->hidden)
            return false;
    }
    return stock_can_arise(position, FULL_STOCK);
}

/* A column's face-up cards are always one run. */
int klondike_first_movable(const Position *position, int pile) {
    const Pile *from = &position->piles[pile];
    if (is_column(pile)) return from->hidden;
    return pile == STOCK || !from->count ? from->count : from->count - 1;
}

CardSet klondike_column_takes(const Position *position, int column) {
    Card top = top_card(&position->piles[column]);
    return top == NO_CARD ? whole_rank(KING) : alternating_children(top);
}

void klondike_play(Position *position, Move move) {
    if (is_draw(move)) tap_stock(position);
    else move_cards(position, move);
}
