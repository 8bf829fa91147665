/* Searches of the plays that a player can make with the cards in sight. */
#ifndef WINNABLE_KLONDIKE_SCOUT_H
#define WINNABLE_KLONDIKE_SCOUT_H

#include "fair/ops.h"
#include "sight.h"

enum { MOST_STEPS = 1 << 16, VISIT_BITS = 17 };

/* A board that plays lead to. */
typedef struct {
    Board board;
    Play play; /* the last of them, made on the step `from` */
    uint32_t from;
    Spot lifted;  /* the cover that has left, or NO_SPOT */
    bool outdone; /* the same plays can follow the reveal, when more is known */
} Step;

typedef struct {
    uint64_t hash;
    uint32_t search, step;
} Visit;

typedef struct {
    uint64_t boards; /* visited so far: the measure of work */
    Deal deal;
    Step *steps;
    uint32_t step_count;
    Visit *visits;
    uint32_t search; /* visits that bear another number are stale */
    uint32_t mask;
    Moves moves;
} Scout;

/* A way to the next unseen card, and the sight just before it shows. */
typedef struct {
    Sight sight;
    uint32_t step; /* good until the next listing */
} Reveal;

/* What a short search finds within reach, with no further card turned up. */
typedef struct {
    Cards freed;   /* the talon cards and roots that some play frees */
    Cards offered; /* the talon cards that some board offers */
    Cards room;    /* the pairs that have a place on the first plateau */
    Cards at_once; /* the cards that a first play frees */
    Cards homed;   /* the cards that are home on some board */
    Cards settled; /* those that are home on all of the first plateau */
    uint32_t boards;
    int fewest; /* ordered talon cards left */
} Reach;

bool scout_begin(Scout *scout, Search *search);

/* As fair/ops.h says. */
int list_reveals(Scout *scout, const Sight *sight, uint32_t steps, Reveal reveals[MOST_REVEALS]);

/* Searches depth first, for at most `boards` boards. */
Reach find_reach(Scout *scout, const Sight *sight, uint32_t boards);

#endif
