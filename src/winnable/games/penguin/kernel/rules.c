/* Penguin's rules on real positions. */
#include "penguin.h"

enum { ROWS = 7 };

/* The beak is dealt deepest in column 1, and the only other place in a column that takes it
 * is its parent. */
static bool beak_can_arise(const Position *position) {
    int index, pile = find_card(position, position->base, &index);
    return !is_column(pile) || (!pile && !index) ||
           index > run_start(&position->piles[pile], builds_on);
}

bool penguin_can_arise(const Position *position) {
    for (const Pile *column = position->piles; column < position->piles + COLUMNS; column++)
        if (column->hidden || run_start(column, builds_on) >= ROWS) return false;
    for (int suit = 0; suit < SUITS; suit++)
        if (!position->piles[HOME + suit].count && suit != suit_of(position->base)) return false;
    return beak_can_arise(position);
}

int penguin_first_movable(const Position *position, int pile) {
    const Pile *from = &position->piles[pile];
    return is_home(pile) ? from->count : run_start(from, builds_on);
}

CardSet penguin_column_takes(const Position *position, int column) {
    Card top = top_card(&position->piles[column]);
    return top == NO_CARD ? whole_rank(rank_of(child_of(position->base))) : set_of(child_of(top));
}
