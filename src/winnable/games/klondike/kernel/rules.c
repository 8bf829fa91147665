/* Klondike's rules on real positions. */
#include "klondike.h"

/* A full stock is turned in whole draws, since no card has left it. */
static bool stock_can_arise(const Position *position) {
    int waste = position->piles[WASTE].count, size = position->piles[STOCK].count + waste;
    return size < FULL_STOCK || (size == FULL_STOCK && waste % position->game->draw == 0);
}

bool klondike_can_arise(const Position *position) {
    for (int index = 0; index < COLUMNS; index++) {
        const Pile *column = &position->piles[index];
        if (column->hidden > index || run_start(column, alternates_on) != column->hidden)
            return false;
    }
    return stock_can_arise(position);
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

/* Moves up to `count` cards one at a time, which reverses their order. */
static void turn_over(Pile *from, Pile *to, int count) {
    while (count-- && from->count) to->cards[to->count++] = from->cards[--from->count];
}

void klondike_play(Position *position, Move move) {
    Pile *stock = &position->piles[STOCK], *waste = &position->piles[WASTE];
    if (!is_draw(move)) move_cards(position, move);
    else if (stock->count) turn_over(stock, waste, position->game->draw);
    else turn_over(waste, stock, waste->count);
}
