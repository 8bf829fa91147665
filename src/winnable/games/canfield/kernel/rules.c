/* Canfield's rules on real positions. */
#include "canfield.h"

static CardSet children_of(const Position *position, Card parent) {
    if (!height_of(position, parent)) return 0;
    int rank = (rank_of(parent) + RANKS - 1) % RANKS;
    return whole_rank(rank) & (is_red(parent) ? ~RED_CARDS : RED_CARDS);
}

bool canfield_can_arise(const Position *position) {
    int reserve = position->piles[RESERVE].count;
    for (const Pile *column = position->piles; column < position->piles + COLUMNS; column++) {
        if (column->hidden || (reserve && !column->count)) return false;
        for (int i = 1; i < column->count; i++)
            if (!(children_of(position, column->cards[i - 1]) & set_of(column->cards[i])))
                return false;
    }
    return position->piles[HOME + suit_of(position->base)].count && reserve <= FULL_RESERVE &&
           stock_can_arise(position, FULL_STOCK);
}

/* A column is always one run. */
int canfield_first_movable(const Position *position, int pile) {
    int count = position->piles[pile].count;
    if (is_column(pile)) return 0;
    return count && (pile == WASTE || pile == RESERVE) ? count - 1 : count;
}

CardSet canfield_column_takes(const Position *position, int column) {
    const Pile *pile = &position->piles[column];
    if (!pile->count) return EVERY_CARD;
    /* A simulated player's view hides a card that the reserve has just supplied. */
    return top_card(pile) == NO_CARD ? 0 : children_of(position, top_card(pile));
}

void canfield_play(Position *position, Move move) {
    if (is_draw(move)) {
        tap_stock(position);
        return;
    }
    move_cards(position, move);
    Pile *reserve = &position->piles[RESERVE];
    for (Pile *column = position->piles; column < position->piles + COLUMNS; column++) {
        if (column->count || !reserve->count) continue;
        column->cards[column->count++] = reserve->cards[--reserve->count];
        reserve->hidden -= reserve->hidden > 0;
    }
}
