#include "line.h"

static bool make(Line *line, Position *position, Move move) {
    play(position, move);
    return line_add(line, move);
}

/* The column that has a parent for `card` on top, or -1. */
static int parent_column(const Position *position, Card card) {
    for (int column = 0; column < COLUMNS; column++)
        if (position->piles[column].count && pile_takes(position, column, card)) return column;
    return -1;
}

/* An empty column, for which two are joined if need be; or -1. */
static int clear_a_column(Line *line, Position *position) {
    for (int column = 0; column < COLUMNS; column++)
        if (!position->piles[column].count) return column;
    for (int column = 0; column < COLUMNS; column++) {
        Card root = position->piles[column].cards[0];
        int to = parent_column(position, root);
        if (to >= 0) return make(line, position, move_to(root, to)) ? column : -1;
    }
    return -1;
}

static bool move_to_a_column(Line *line, Position *position, Card card) {
    int to = parent_column(position, card);
    if (to < 0) to = clear_a_column(line, position);
    return to >= 0 && make(line, position, move_to(card, to));
}

bool canfield_write_play(Line *line, Position *position, Play play) {
    Card card = card_from(rank_of(position->base), play.spot);
    int index, from = find_card(position, card, &index);
    while ((from == STOCK || from == WASTE) && top_card(&position->piles[WASTE]) != card)
        if (!make(line, position, DRAW)) return false;
    if (!play.goes_home) return move_to_a_column(line, position, card);
    const Pile *pile = &position->piles[from];
    bool is_covered = is_column(from) && index + 1 < pile->count;
    if (is_covered && !move_to_a_column(line, position, pile->cards[index + 1])) return false;
    return make(line, position, move_home(card));
}

bool canfield_write_win(Search *search, const Deal *deal, Board board, const Play *plays,
                        int count) {
    Position position = search->start;
    search->line.count = 0;
    for (const Play *next = plays; board.home != ALL_CARDS;) {
        Cards forced = forced_home(&board, deal);
        if (!forced && next == plays + count) forced = board.table;
        Play play = forced ? (Play){lowest(forced), true} : *next++;
        if (!canfield_write_play(&search->line, &position, play)) return false;
        make_play(&board, deal, play);
    }
    return true;
}
