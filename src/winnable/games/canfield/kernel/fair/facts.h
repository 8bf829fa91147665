/* What can be said of each card of a sight, for the network's features. */
#ifndef WINNABLE_CANFIELD_FACTS_H
#define WINNABLE_CANFIELD_FACTS_H

#include "fair/bags.h"
#include "reach.h"

/* Where a card is. One that is *free* has a play within reach. */
typedef enum {
    AT_HOME, UNCOVERED, COVERED, FREE_ROOT, STUCK_ROOT, FREE_BURIED, STUCK_BURIED,
    FREE_AT_ONCE, FREE_LATER, OFFERED, OUT_OF_REACH, /* these four are in the talon */
    NO_SUCH_CARD, STATES,
} State;

enum { PAIR_STATES = STATES * (STATES + 1) / 2, DISTANCES = 6 };

/* The cards on one way out for a card, by how each must be dealt with. */
typedef struct {
    uint8_t buried, talon, table; /* those that are not free */
    uint8_t length;
} Way;

typedef struct {
    uint8_t state, pair;
    Way home;   /* the cards below it in its suit */
    Way column; /* the parents that it would need, up to an uncovered card */
    uint8_t distance;       /* the cards that are not free, on the better of the two */
    uint8_t roots_waiting;  /* those whose way to a column passes through it */
    uint8_t buried_waiting; /* likewise */
    uint8_t root_above;     /* 1 more than the obstacles between it and the next root of its suit */
    uint8_t buried_above;   /* the buried cards of its suit that are higher */
} Facts;

/* Room for two ranks of blanks at either end, so that any card's neighbours can be looked up. */
enum { MARGIN = 8, SHEET = CARDS + 2 * MARGIN };

/* Fills in `facts`, which is by spot and has those margins. */
void canfield_find_facts(Facts *facts, const Board *board, const Reach *reach);

#endif
