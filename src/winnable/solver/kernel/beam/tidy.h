/* Removing pointless moves from a winning line. */
#ifndef WINNABLE_BEAM_TIDY_H
#define WINNABLE_BEAM_TIDY_H

#include "core/position.h"

/* Plays a card's move after the fewest taps that reach the card, to the pile named if that
 * takes it and else to another of its kind. Changes nothing if there is no such move. */
bool play_loosely(Position *position, Move move, Line *played);

/* Rewrites a win from `start` so that no position repeats and no single move can be dropped.
 * The line may lack its taps of the stock, and may name any cell for a free one; a legal
 * line never grows. False, with the line unchanged, if its moves do not lead to a win. */
bool tidy(const Position *start, Line *line);

#endif
