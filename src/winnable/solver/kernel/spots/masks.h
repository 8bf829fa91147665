/* Sets of cards as bit masks, laid out so that building in alternating colours becomes a shift.
 *
 * A rank takes four bits. Two cards of one rank and colour are *twins* and share a pair of
 * bits. The colours swap places from rank to rank, so a card's two *parents*, the cards it
 * may lie on, are the pair four bits up. A card's bit number is its Spot. Ranks count from the
 * base, so "Aces" start the foundations and "Kings" end them. */
#ifndef WINNABLE_SPOTS_MASKS_H
#define WINNABLE_SPOTS_MASKS_H

#include "core/position.h"

typedef uint64_t Cards;
typedef uint8_t Spot;

enum { NO_SPOT = 0xFF };

#define ALL_CARDS UINT64_C(0xFFFFFFFFFFFFF)
#define ACES UINT64_C(0xF)
#define KINGS UINT64_C(0xF000000000000)
#define FIRST_TWINS UINT64_C(0x5555555555555)
#define LOW_PAIRS UINT64_C(0x3333333333333)

static inline Cards only(int spot) { return (Cards)1 << spot; }
static inline Spot lowest(Cards cards) { return (Spot)__builtin_ctzll(cards); }
static inline int count_of(Cards cards) { return __builtin_popcountll(cards); }

/* A suit's lane is the spot of its Ace: clubs, spades, diamonds, hearts. */
static inline int lane_of(int spot) { return (spot & 3) ^ (spot >> 1 & 2); }

static inline Cards lane_cards(int lane) {
    static const Cards LANES[SUITS] = {0x1414141414141, 0x2828282828282, 0x4141414141414,
                                       0x8282828282828};
    return LANES[lane];
}

/* A card's spot where the foundations start at the rank `base`, and the other way round. */

static inline Spot spot_from(int base, Card card) {
    static const uint8_t LANE[SUITS] = {0, 2, 3, 1};
    int rank = rank_of(card) - base + (rank_of(card) < base ? RANKS : 0);
    return (Spot)(4 * rank + (LANE[suit_of(card)] ^ (rank & 1) << 1));
}

static inline Card card_from(int base, int spot) {
    static const uint8_t SUIT[SUITS] = {CLUBS, SPADES, DIAMONDS, HEARTS};
    return card_of(SUIT[lane_of(spot)], base ? (spot / 4 + base) % RANKS : spot / 4);
}

static inline Spot spot_of(Card card) { return spot_from(ACE, card); }
static inline Card card_at(int spot) { return card_from(ACE, spot); }

static inline Cards cards_in(const Position *position, int pile) {
    Cards cards = 0;
    for (int i = 0; i < position->piles[pile].count; i++)
        cards |= only(spot_from(rank_of(position->base), position->piles[pile].cards[i]));
    return cards;
}

static inline Cards cards_at_home(const Position *position) {
    Cards cards = 0;
    for (int home = HOME; home < HOME + SUITS; home++) cards |= cards_in(position, home);
    return cards;
}

static inline int previous_in_suit(int spot) { return (spot - 4) ^ 2; }
static inline int next_in_suit(int spot) { return (spot + 4) ^ 2; }

static inline Cards lower_in_suit(int spot) { return lane_cards(lane_of(spot)) & (only(spot) - 1); }
static inline Cards upward_in_suit(int spot) { return lane_cards(lane_of(spot)) & -only(spot); }

static inline Cards twins(Cards cards) {
    return (cards & FIRST_TWINS) << 1 | (cards >> 1 & FIRST_TWINS);
}

static inline Cards other_colour(Cards cards) {
    return (cards & LOW_PAIRS) << 2 | (cards >> 2 & LOW_PAIRS);
}

/* The pairs in which `cards` has a card. */
static inline Cards pairs(Cards cards) { return ((cards | cards >> 1) & FIRST_TWINS) * 3; }

/* The pairs in which `more` has more cards than `fewer`. */
static inline Cards outnumber(Cards more, Cards fewer) {
    Cards some = (more | more >> 1) & ~(fewer | fewer >> 1);
    Cards both = more & more >> 1 & ~(fewer & fewer >> 1);
    return ((some | both) & FIRST_TWINS) * 3;
}

static inline int count_kings(Cards cards) {
    return (int)(UINT64_C(0x4332322132212110) >> (cards >> 46 & 0x3C) & 7);
}

/* The card that each foundation wants, and the card on top of each. */
static inline Cards next_home(Cards home) {
    return (other_colour(home) << 4 | ACES) & ALL_CARDS & ~home;
}
static inline Cards top_of_home(Cards home) { return home & ~(other_colour(home) >> 4); }

/* In each suit, the cards below the lowest of `blocked`. */
static inline Cards below_all(Cards blocked) {
    Cards below = 0;
    for (int lane = 0; lane < SUITS; lane++) {
        Cards in_lane = blocked & lane_cards(lane);
        below |= (in_lane - 1) & ~in_lane & lane_cards(lane);
    }
    return below;
}

/* SAFE_HOME (Blake and Gent). A card is safe when both opposite-colour cards two ranks down
 * and its twin's suit three ranks down are home. A card in a column serves only as a parent,
 * and whatever would lie on a safe card is itself safe and can go home at that moment
 * instead. So no win needs a safe card in a column. */
static inline Cards safe_cards(Cards home) {
    Cards across = other_colour(home), swapped = twins(across);
    return ((across & swapped) << 8 | 0xFF) & (swapped << 12 | 0xFFF);
}

#endif
