/* How soon each thing can happen, with no key moved. */
#ifndef WINNABLE_CANFIELD_REACH_H
#define WINNABLE_CANFIELD_REACH_H

#include "scout.h"

/* What can come true of a card. */
typedef enum {
    HAS_ROOM, /* a parent is uncovered */
    IS_WANTED,
    IS_OFFERED,
    CAN_PLAY, /* a talon card or a root */
    GOALS,
} Goal;

/* The plays that a goal takes: 0, 1, 2, 3 or 4, more, or NEVER. */
enum { NEVER = 5, DELAYS };

typedef struct {
    Cards ever[GOALS];
    uint8_t delay[GOALS][CARDS];
    int boards, fewest; /* those searched, and the fewest talon cards on any */
} Reach;

/* Searches breadth first, but only from the boards that reach some goal for the first time. That
 * misses a few, and sees far deeper than so few boards otherwise could. */
void canfield_find_reach(Reach *reach, Scout *scout, const Board *board);

#endif
