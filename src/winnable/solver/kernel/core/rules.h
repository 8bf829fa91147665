/* The rules that all games share, on real positions, move for move as the engine has them.
 * The searches use faster encodings of their own, and these to make real lines. */
#ifndef WINNABLE_RULES_H
#define WINNABLE_RULES_H

#include "game.h"

/* No position has more legal moves than this. The most are where 52 cards in runs can each go
 * to four empty columns. */
enum { MAX_MOVES = 256 };

/* The pile after `pile` in the engine's order, which lacks the columns that a game has not. */
static inline int next_pile(const Game *game, int pile) {
    return pile + 1 == game->columns ? HOME : pile + 1;
}

static inline int end_of_piles(const Game *game) { return SPARE + game->spares; }

static inline bool has_reserve(const Game *game) {
    return game->draw && end_of_piles(game) > RESERVE;
}

/* The card that lies at `height` in a suit's home. */
static inline Card home_card(const Position *position, int suit, int height) {
    return card_of(suit, (rank_of(position->base) + height) % RANKS);
}

/* Whether `card`, which may be NO_CARD, is the next for its foundation. */
static inline bool goes_home(const Position *position, Card card) {
    int suit = suit_of(card);
    return card != NO_CARD && card == home_card(position, suit, position->piles[HOME + suit].count);
}

/* Where the run that ends a column starts. */
static inline int run_start(const Pile *column, bool builds_on(Card card, Card parent)) {
    int start = column->count ? column->count - 1 : 0;
    while (start > column->hidden && builds_on(column->cards[start], column->cards[start - 1]))
        start--;
    return start;
}

/* Whether the position holds each card once, in piles of a shape that play can give. */
bool can_arise(const Position *position);

/* For a game's `can_arise`: whether a stock that is `dealt` so many cards can be as it is. */
bool stock_can_arise(const Position *position, int dealt);

/* Whether `pile` takes `card`, wherever that card is now. */
bool pile_takes(const Position *position, int pile, Card card);

/* The pile that holds `card`; its place there goes to `index`. */
int find_card(const Position *position, Card card, int *index);

static inline bool can_draw(const Position *position) {
    return position->game->draw && position->piles[STOCK].count + position->piles[WASTE].count;
}

/* Lists every legal move, useless ones too, and returns how many there are. */
int legal_moves(const Position *position, Move moves[MAX_MOVES]);

/* Whether the card at `index` of a pile may leave it for another, which is known to take it. */
bool can_move(const Position *position, int from, int index, int to);

bool is_legal(const Position *position, Move move);

/* Plays a move, which must be legal. */
static inline void play(Position *position, Move move) { position->game->play(position, move); }

/* For a game's `play`: moves a card with all that lies on it, and turns up what that uncovers. */
void move_cards(Position *position, Move move);

/* For a game's `play`: draws, or turns the waste over. */
void tap_stock(Position *position);

bool is_won(const Position *position);

#endif
