/* A position with real cards in real piles, and lines of real moves. */
#ifndef WINNABLE_POSITION_H
#define WINNABLE_POSITION_H

#include "cards.h"

typedef struct Game Game;

/* A pile has the same number in every game. Columns come first, and those that a game lacks
 * stay empty. A suit's home is HOME + suit. The spare piles are the game's to use. */
enum {
    MAX_COLUMNS = 8,
    HOME = MAX_COLUMNS,
    SPARE = HOME + SUITS,
    MAX_PILES = SPARE + 7,

    STOCK = SPARE, /* in a game with a stock */
    WASTE,
    RESERVE,      /* beside a stock: a pile with only its top card face up */
    CELL = SPARE, /* the first, in a game with cells */
};

enum { PILE_CAPACITY = 34 }; /* the largest stock; a column holds at most 19 */

/* Cards lie deepest first, so the last card of the stock is drawn first. */
typedef struct {
    uint8_t count;
    uint8_t hidden; /* face-down cards of a column or the reserve */
    Card cards[PILE_CAPACITY];
} Pile;

typedef struct {
    const Game *game;
    Card base; /* its rank starts the foundations: an Ace, unless the position line names one */
    Pile piles[MAX_PILES];
} Position;

/* The card that leads the move and the pile it goes to. A tap of the stock is DRAW. */
typedef struct {
    Card card;
    uint8_t to;
} Move;

#define DRAW ((Move){NO_CARD, WASTE})

enum { LINE_CAPACITY = 8192 };

typedef struct {
    uint32_t count;
    Move moves[LINE_CAPACITY];
} Line;

static inline bool is_column(int pile) { return pile < MAX_COLUMNS; }
static inline bool is_home(int pile) { return pile >= HOME && pile < HOME + SUITS; }

static inline Card top_card(const Pile *pile) {
    return pile->count ? pile->cards[pile->count - 1] : NO_CARD;
}

static inline bool is_draw(Move move) { return move.card == NO_CARD; }
static inline Move move_to(Card card, int pile) { return (Move){card, (uint8_t)pile}; }
static inline Move move_home(Card card) { return move_to(card, HOME + suit_of(card)); }

/* Appends a move; false if the line is full. */
static inline bool line_add(Line *line, Move move) {
    if (line->count == LINE_CAPACITY) return false;
    line->moves[line->count++] = move;
    return true;
}

#endif
