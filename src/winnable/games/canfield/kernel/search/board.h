/* The search's view of a position.
 *
 * A card is home, in the talon, in the reserve, or on the *table*. There it is a *root*, the first
 * card of a column, or is *placed* on a parent. Which parent is forgotten: a run can always cross
 * to an uncovered twin and back, so it is enough to count parents and children pair by pair.
 *
 * Once the reserve is gone, a run can also go to an empty column and back. So the roots are
 * forgotten too, and the table is taken as packed into the fewest columns. */
#ifndef WINNABLE_CANFIELD_BOARD_H
#define WINNABLE_CANFIELD_BOARD_H

#include "../canfield.h"
#include "pruning.h"
#include "spots/talon.h"

enum { REAL = FULL_STOCK }; /* the real game, in place of an easier one's front */

/* All that stays fixed during a search. */
typedef struct {
    Row row;
    Cards tops[FULL_RESERVE + 1]; /* the reserve's top card, by how many it holds */
    uint32_t root_bits[CARDS];    /* a bit of its own for each card that can be a root */
    uint32_t rules;               /* those switched on */
    int base;
} Deal;

typedef struct {
    Talon talon;
    Cards home, table, roots;
    Cards top;   /* of the reserve */
    Cards loose; /* see easier.h; the real game has none */
    uint8_t reserve;
    uint8_t front; /* which easier game this is, or REAL */
} Board;

/* A card goes home, or onto a parent or an empty column. No play can be undone. */
typedef struct {
    Spot spot;
    bool goes_home;
} Play;

/* The cards that have a play of each kind. */
typedef struct {
    Cards home, column;
} Plays;

/* Removes one of the plays and returns it: one that goes home, if there is any. */
static inline Play take_first(Plays *plays) {
    Cards *cards = plays->home ? &plays->home : &plays->column;
    Play play = {lowest(*cards), cards == &plays->home};
    *cards &= *cards - 1;
    return play;
}

Board canfield_read(Deal *deal, const Position *position, uint32_t rules_off);

/* The cards that bring the reserve's next card up when they leave. */
static inline Cards keys_of(const Board *board) { return board->roots | board->top; }

/* How many cards each pair has, as no bit, its first bit or both. */
static inline Cards tally(Cards cards) {
    return ((cards | cards >> 1) & FIRST_TWINS) | (cards & cards >> 1 & FIRST_TWINS) << 1;
}

/* Each card beyond the number of its parents needs a column of its own. */
static inline bool has_space(const Board *board) {
    return !board->reserve && count_of(tally(board->table) & ~tally(board->table >> 4)) < COLUMNS;
}

/* The pairs with an uncovered card. Either card of such a pair can be uncovered. */
static inline Cards uncovered_pairs(const Board *board) {
    return outnumber(board->table, (board->table & ~board->roots) << 4);
}

/* An empty column takes any card, and also uncovers any. */
static inline Plays real_plays(const Board *board, const Deal *deal) {
    Cards at_hand = offered_cards(&board->talon, &deal->row) | board->top;
    Cards wanted = next_home(board->home), uncovered = uncovered_pairs(board);
    if (has_space(board)) return (Plays){(at_hand | board->table) & wanted, at_hand};
    return (Plays){(at_hand | (board->table & uncovered)) & wanted,
                   (at_hand | board->roots) & uncovered >> 4};
}

static inline void make_play(Board *board, const Deal *deal, Play play) {
    Cards card = only(play.spot);
    if (card & board->talon.cards) {
        take_in_order(&board->talon, &deal->row, play.spot);
    } else if (card & keys_of(board)) {
        board->roots = --board->reserve ? keys_of(board) ^ card : 0;
        board->table |= board->top;
        board->top = deal->tops[board->reserve];
    }
    board->loose &= ~card;
    board->table = play.goes_home ? board->table & ~card : board->table | card;
    board->home |= play.goes_home ? card : 0;
}

/* The cards that go home without a choice being made, lowest first. All that lies on a safe card
 * is safe too, and lower, so the lowest is uncovered.
 *
 * SAFE_HOME. No win needs a safe card as a parent: see spots/masks.h. Nor does it hurt to bring
 * the reserve's top card into a column sooner. It can make every play from there that it could
 * make from the reserve, and the column that it takes held only the safe card. The talon is left
 * out, since taking a card changes what is offered. */
static inline Cards forced_home(const Board *board, const Deal *deal) {
    if (!(deal->rules & SAFE_HOME)) return 0;
    return safe_cards(board->home) & next_home(board->home) &
           (board->table | board->top | board->loose);
}

/* With every card in a column or home, the lowest one left can always go home. */
static inline bool is_as_good_as_won(const Board *board) {
    return !board->reserve && !board->talon.cards;
}

#endif
