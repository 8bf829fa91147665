/* FreeCell's rules on real positions. */
#include "freecell.h"

bool freecell_can_arise(const Position *position) {
    for (const Pile *column = position->piles; column < position->piles + COLUMNS; column++)
        if (column->hidden || run_start(column, alternates_on) >= ROWS) return false;
    return true;
}

int freecell_first_movable(const Position *position, int pile) {
    const Pile *from = &position->piles[pile];
    return is_home(pile) ? from->count : run_start(from, alternates_on);
}

CardSet freecell_column_takes(const Position *position, int column) {
    Card top = top_card(&position->piles[column]);
    return top == NO_CARD ? EVERY_CARD : alternating_children(top);
}
