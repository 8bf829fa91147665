/* What can be said of each card of a sight, for the network's features. */
#ifndef WINNABLE_KLONDIKE_FACTS_H
#define WINNABLE_KLONDIKE_FACTS_H

#include "fair/bags.h"
#include "scout.h"

/* Where a card is, and how near it is to being played. *Free* is freed within reach. */
typedef enum {
    AT_HOME,
    NEAR_HOME, /* placed or home, and can be the other */
    PLACED,
    BURIED,
    BARE_ROOT, /* stuck, with no card under it */
    STUCK_ROOT,
    DEEP_ROOT, /* stuck, with three or more */
    FREE_ROOT,
    FREE_TALON,
    OFFERED,
    OFFERED_LATER,
    OUT_OF_REACH,
    NO_SUCH_CARD,
    STATES,
} State;

enum {
    PAIR_STATES = NO_SUCH_CARD * STATES / 2 + 1, /* twins in either order, or no pair */
    EASES = 16,
};

/* What lies below a card in its suit, and so between it and home. */
typedef struct {
    uint8_t buried, roots, talon, covered; /* the blockers, by kind */
    uint8_t all;                           /* the cards that cannot get home as things are */
    Spot nearest;                          /* of the blockers, or NO_SPOT */
} Below;

/* The chain of parents from a pair up to a place that it could hang from. */
typedef struct {
    uint8_t links;
    uint8_t buried, hard; /* those that must turn up, and those that are awkward to get */
} Above;

typedef struct {
    uint8_t state, depth;    /* a cover's depth is that of its column */
    uint8_t pair, uncovered; /* the pair's state, and how many of it are uncovered */
    Below below;
    Above above;
    uint8_t obstacles; /* below it, up to 3 */
    uint8_t ease;      /* those, and the obstacles above it */

    /* Who waits for this card. By chain: the depths of the stuck covers that it would give a
     * place, and the buried cards. By suit: a code for the next stuck cover, and buried card. */
    uint8_t covers_by_chain, buried_by_chain, cover_by_suit, buried_by_suit;
} Facts;

typedef struct {
    Facts all[CARDS + 20];
} FactSheet;

/* Fills the sheet in, and returns its facts by spot. Those up to two ranks below the Aces and
 * three above the Kings are blank, so that any card's neighbours can be looked up. */
const Facts *find_facts(FactSheet *sheet, const Sight *sight, const Reach *reach, Cards offered);

#endif
