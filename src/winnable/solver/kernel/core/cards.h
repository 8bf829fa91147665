/* Cards, numbered as in the engine: 13 * suit + rank, suits C D H S, Ace = rank 0. */
#ifndef WINNABLE_CARDS_H
#define WINNABLE_CARDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t Card;

enum { CLUBS, DIAMONDS, HEARTS, SPADES, SUITS };
enum { ACE = 0, KING = 12, RANKS = 13, CARDS = 52, NO_CARD = 0xFF };

static inline Card card_of(int suit, int rank) { return (Card)(RANKS * suit + rank); }
static inline int suit_of(Card card) { return card / RANKS; }
static inline int rank_of(Card card) { return card % RANKS; }
static inline bool is_red(Card card) { return card >= RANKS && card < 3 * RANKS; }

/* A bit for each card. */
typedef uint64_t CardSet;

#define EVERY_CARD ((1ULL << CARDS) - 1)
#define RED_CARDS ((1ULL << 3 * RANKS) - (1ULL << RANKS))

static inline CardSet set_of(Card card) { return 1ULL << card; }

static inline CardSet whole_rank(int rank) {
    return (1 | 1ULL << RANKS | 1ULL << 2 * RANKS | 1ULL << 3 * RANKS) << rank;
}

/* For columns that build down from King to Ace in alternating colours. */

static inline bool alternates_on(Card card, Card parent) {
    return is_red(card) != is_red(parent) && rank_of(card) + 1 == rank_of(parent);
}

static inline CardSet alternating_children(Card parent) {
    if (rank_of(parent) == ACE) return 0;
    return whole_rank(rank_of(parent) - 1) & (is_red(parent) ? ~RED_CARDS : RED_CARDS);
}

#endif
