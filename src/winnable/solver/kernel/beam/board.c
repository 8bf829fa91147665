#include "board.h"

#include "core/rules.h"

static int slot_of(const Position *position, Card card) {
    int base = rank_of(position->base);
    int lane = (suit_of(card) + SUITS - DIAMONDS) % SUITS;
    return SUITS * ((rank_of(card) + RANKS - base) % RANKS) + lane;
}

static Cards cards_in(const Position *position, int first_pile, int end_pile) {
    Cards cards = 0;
    for (const Pile *pile = &position->piles[first_pile]; pile < position->piles + end_pile; pile++)
        for (int i = 0; i < pile->count; i++) cards |= only(slot_of(position, pile->cards[i]));
    return cards;
}

/* Lays the cards down one by one; the pile so far is what is buried at each depth. */
static void lay_out_column(Layout *layout, Board *board, const Position *position, int column) {
    bool is_reserve = has_reserve(position->game) && column == position->game->columns;
    const Pile *pile = &position->piles[is_reserve ? RESERVE : column];
    Buried so_far = {.top = NO_SLOT};
    for (int row = 0; row < pile->count; row++) {
        if (row <= MAX_BURIED) layout->buried[column][row] = so_far;
        int slot = slot_of(position, pile->cards[row]);
        bool joins = row > pile->hidden &&
                     position->game->builds_on(pile->cards[row], pile->cards[row - 1]);
        so_far.cards |= only(slot);
        bool was_blocked = joins && so_far.run & so_far.blocked;
        so_far.blocked_runs += !was_blocked && only(slot) & so_far.later;
        so_far.blocked |= only(slot) & so_far.later;
        so_far.later |= later_than(only(slot));
        so_far.run = only(slot) | (joins ? so_far.run : 0);
        so_far.top = (uint8_t)slot;
        layout->column[slot] = (uint8_t)column;
        layout->row[slot] = (uint8_t)row;
    }
    if (!pile->count) layout->buried[column][0] = so_far;
    board->run[column] = so_far.run;
    board->top[column] = so_far.top;
    board->depth[column] = (uint8_t)(pile->count - count(so_far.run));
}

void survey_talon(const Layout *layout, Talon *talon) {
    Talon found = {.left = talon->left, .drawn = talon->drawn, .top = NO_SLOT};
    Cards seen = 0, later = 0, card = 0, thirds[3] = {0};
    int place = 0;
    for (uint64_t left = talon->left; left; left &= left - 1) {
        int slot = layout->talon[lowest(left)];
        Cards higher = FIRST_LANE << SUITS << slot;
        card = only(slot);
        found.after_lower |= card & later;
        found.before_lower |= seen & higher;
        later |= higher;
        seen |= card;
        thirds[++place % 3] |= card;
        if (place == talon->drawn) {
            found.waste = seen;
            found.top = (uint8_t)slot;
        }
    }
    found.stock = seen ^ found.waste;
    found.this_pass = ((thirds[talon->drawn % 3] | card) & found.stock) | (only(found.top) & DECK);
    found.next_pass = thirds[0] | card;
    *talon = found;
}

static void lay_out_talon(Layout *layout, Talon *talon, const Position *position) {
    const Pile *waste = &position->piles[WASTE], *stock = &position->piles[STOCK];
    int size = waste->count + stock->count;
    for (int i = 0; i < size; i++) {
        Card card = i < waste->count ? waste->cards[i] : stock->cards[size - 1 - i];
        layout->talon[i] = (uint8_t)slot_of(position, card);
    }
    talon->left = only(size) - 1;
    talon->drawn = waste->count;
    survey_talon(layout, talon);
}

void lay_out(Layout *layout, Board *board, const Position *position) {
    *board = (Board){.home = cards_in(position, HOME, HOME + SUITS)};
    layout->game = position->game;
    for (Card card = 0; card < CARDS; card++) layout->card[slot_of(position, card)] = card;
    for (int column = 0; column < MAX_COLUMNS; column++)
        lay_out_column(layout, board, position, column);
    layout->base = only(slot_of(position, position->base));
    board->cells = cards_in(position, CELL, CELL + position->game->cells);
    if (position->game->draw) lay_out_talon(layout, &board->talon, position);
}
