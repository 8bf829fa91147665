/* Removing the moves that a line can do without. */
#ifndef WINNABLE_TRIM_H
#define WINNABLE_TRIM_H

#include "core/position.h"

/* Drops moves, singly or as a card's way there and back, wherever the rest can still be played.
 * Those of the `kept` cards stay. The line must be legal from `start`, and end on a card. */
void trim(const Position *start, Line *line, CardSet kept);

#endif
