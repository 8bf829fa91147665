/* A Penguin position as sets of cards.
 *
 * Ranks and suits are shifted so that the beak is the Ace of suit 0. A card then lies at
 * home, in a flipper, on its parent (the next rank of its suit), at the foot of a column
 * (Kings only), or else still where the search found it. Which flipper or column holds it
 * makes no difference, so those sets are the whole position. */
#ifndef WINNABLE_PENGUIN_STATE_H
#define WINNABLE_PENGUIN_STATE_H

#include "../penguin.h"

/* One bit a card, at LANE * suit + rank. */
typedef uint64_t Cards;

enum { LANE = 16, BITS = LANE * SUITS, BEAK = ACE, BEAK_KING = KING };

#define ACES 0x0001000100010001ULL
#define KINGS (ACES << KING)
#define DECK (ACES * ((1 << RANKS) - 1))

typedef struct {
    Cards home;
    Cards parked; /* in a flipper */
    Cards joined; /* on its parent; for a King, at the foot of a column */
    bool wrapped; /* the beak's King lies on the beak */

    /* These follow from the fields above. */
    uint8_t free_flippers;
    uint8_t empty_columns;
    uint16_t burden; /* the sum of `weight` over cards that have not moved */
    Cards exposed;
} State;

/* What the starting position fixes, for each card that is not joined there. */
typedef struct {
    Cards under[BITS]; /* the card it lies on, if any */
    uint8_t weight[BITS];
} Layout;

static inline Cards bit(int card) { return 1ULL << card; }
static inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline int parent_of(int card) { return card == BEAK_KING ? BEAK : card + 1; }

/* A real card's bit number. */
static inline int shifted(Card card, Card beak) {
    int rank = rank_of(card) - rank_of(beak);
    return LANE * (suit_of(card) ^ suit_of(beak)) + (rank < 0 ? rank + RANKS : rank);
}

static inline bool same_state(const State *a, const State *b) {
    return a->home == b->home && a->parked == b->parked && a->joined == b->joined &&
           a->wrapped == b->wrapped;
}

void read_state(State *state, Layout *layout, const Position *position);

#endif
