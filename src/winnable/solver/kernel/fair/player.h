/* The fair player's decisions, for the adviser. */
#ifndef WINNABLE_FAIR_PLAYER_H
#define WINNABLE_FAIR_PLAYER_H

#include "adviser.h"

/* Sets the adviser's `state` up; false if there is no room. */
bool player_begin(Adviser *adviser, Search *search);

/* Starts to decide the adviser's `position`. */
void player_pose(Adviser *adviser, Search *search);

/* Does a little work, and counts it in `nodes`. Once it has decided, or spent the search's
 * `budget`, it calls `offer` for each of its options, best first, and returns false. */
bool player_think(Adviser *adviser, Search *search);

/* The chance from one deal of the unseen cards. It may know the order of the stock, but no card
 * until it turns up, and may look ahead for `budget` nodes, counted in `nodes`. */
Chance player_rate(Adviser *adviser, Search *search, const Position *deal, uint64_t budget);

#endif
