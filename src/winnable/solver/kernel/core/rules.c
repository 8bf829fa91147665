#include "rules.h"

static bool is_cell(const Game *game, int pile) {
    return pile >= CELL && pile < CELL + game->cells;
}

static bool holds_each_card_once(const Position *position) {
    CardSet seen = 0;
    int count = 0;
    for (const Pile *pile = position->piles; pile < position->piles + MAX_PILES; pile++)
        for (int i = 0; i < pile->count; i++, count++) seen |= set_of(pile->cards[i]);
    return count == CARDS && seen == EVERY_CARD;
}

static bool home_is_in_order(const Position *position, int suit) {
    const Pile *home = &position->piles[HOME + suit];
    for (int i = 0; i < home->count; i++)
        if (home->cards[i] != home_card(position, suit, i)) return false;
    return true;
}

bool can_arise(const Position *position) {
    if (!holds_each_card_once(position)) return false;
    for (int suit = 0; suit < SUITS; suit++)
        if (!home_is_in_order(position, suit)) return false;
    for (int cell = CELL; is_cell(position->game, cell); cell++)
        if (position->piles[cell].count > 1) return false;
    return position->game->can_arise(position);
}

/* A full stock is turned in whole draws, since no card has left it. */
bool stock_can_arise(const Position *position, int dealt) {
    int stock = position->piles[STOCK].count, waste = position->piles[WASTE].count;
    if (stock + waste != dealt) return stock + waste < dealt;
    return !stock || waste % position->game->draw == 0;
}

static inline CardSet cards_taken(const Position *position, int pile) {
    const Game *game = position->game;
    int count = position->piles[pile].count;
    if (pile < game->columns) return game->column_takes(position, pile);
    if (is_home(pile)) return set_of(home_card(position, pile - HOME, count));
    return is_cell(game, pile) && !count ? EVERY_CARD : 0;
}

bool pile_takes(const Position *position, int pile, Card card) {
    return cards_taken(position, pile) & set_of(card);
}

int find_card(const Position *position, Card card, int *index) {
    for (int pile = 0;; pile++)
        for (*index = position->piles[pile].count; (*index)--;)
            if (position->piles[pile].cards[*index] == card) return pile;
}

static bool has_room(const Position *position, int length, int to) {
    const Game *game = position->game;
    if (!game->longest_run) return true;
    int free_cells = 0, empty_columns = 0;
    for (int cell = CELL; is_cell(game, cell); cell++) free_cells += !position->piles[cell].count;
    for (int column = 0; column < game->columns; column++)
        empty_columns += column != to && !position->piles[column].count;
    return length <= game->longest_run(free_cells, empty_columns);
}

/* Whether a movable card, with whatever lies on it, may go to a pile that takes it. Only a
 * column takes a run, and only a column's card goes to a cell. */
static bool may_go(const Position *position, int from, int index, int to) {
    if (to == from) return false;
    int length = position->piles[from].count - index;
    if (length > 1) return is_column(to) && has_room(position, length, to);
    return to < CELL || is_column(from);
}

int legal_moves(const Position *position, Move moves[MAX_MOVES]) {
    const Game *game = position->game;
    int count = 0, targets = CELL + game->cells;
    CardSet takes[MAX_PILES], taken = 0;
    for (int to = 0; to < targets; to++) taken |= takes[to] = cards_taken(position, to);
    for (int from = 0; from < end_of_piles(game); from++) {
        const Pile *source = &position->piles[from];
        if (!source->count) continue;
        for (int index = game->first_movable(position, from); index < source->count; index++) {
            Card card = source->cards[index];
            if (!(taken & set_of(card))) continue;
            for (int to = 0; to < targets; to++)
                if (takes[to] & set_of(card) && may_go(position, from, index, to))
                    moves[count++] = move_to(card, to);
        }
    }
    if (can_draw(position)) moves[count++] = DRAW;
    return count;
}

bool can_move(const Position *position, int from, int index, int to) {
    return index >= position->game->first_movable(position, from) &&
           may_go(position, from, index, to);
}

bool is_legal(const Position *position, Move move) {
    if (is_draw(move)) return can_draw(position);
    int index, from = find_card(position, move.card, &index);
    return can_move(position, from, index, move.to) && pile_takes(position, move.to, move.card);
}

void move_cards(Position *position, Move move) {
    int index;
    Pile *from = &position->piles[find_card(position, move.card, &index)];
    Pile *to = &position->piles[move.to];
    for (int i = index; i < from->count; i++) to->cards[to->count++] = from->cards[i];
    from->count = (uint8_t)index;
    if (from->hidden && from->hidden == from->count) from->hidden--;
}

/* Moves up to `count` cards one at a time, which reverses their order. */
static void turn_over(Pile *from, Pile *to, int count) {
    while (count-- && from->count) to->cards[to->count++] = from->cards[--from->count];
}

void tap_stock(Position *position) {
    Pile *stock = &position->piles[STOCK], *waste = &position->piles[WASTE];
    if (stock->count) turn_over(stock, waste, position->game->draw);
    else turn_over(waste, stock, waste->count);
}

bool is_won(const Position *position) {
    for (int home = HOME; home < HOME + SUITS; home++)
        if (position->piles[home].count < RANKS) return false;
    return true;
}
