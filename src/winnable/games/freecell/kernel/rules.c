/* FreeCell's rules on real positions. */
#include "freecell.h"

bool freecell_can_arise(const Position *position) {
    int dealt_long = 0;
    for (const Pile *column = position->piles; column < position->piles + COLUMNS; column++) {
        int dealt = run_start(column, alternates_on) + 1;
        if (column->hidden || dealt > ROWS) return false;
        dealt_long += dealt == ROWS;
    }
    return dealt_long <= CARDS % COLUMNS;
}

int freecell_first_movable(const Position *position, int pile) {
    const Pile *from = &position->piles[pile];
    return is_home(pile) ? from->count : run_start(from, alternates_on);
}

CardSet freecell_column_takes(const Position *position, int column) {
    Card top = top_card(&position->piles[column]);
    return top == NO_CARD ? EVERY_CARD : alternating_children(top);
}
