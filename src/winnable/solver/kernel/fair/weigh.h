/* The chance after a line of moves, before the card that it turns up has shown.
 *
 * Every line from one view is tried in the same deals of the unseen cards, and with the same
 * work, so the difference between two lines is far less noisy than the chance of either. */
#ifndef WINNABLE_WEIGH_H
#define WINNABLE_WEIGH_H

#include "adviser.h"

/* Weighs the search's `line`, as far as the first move that shows an unseen card. It ends with
 * ADVISED and one option. The game needs a fair player, and the view must not be settled. */
Status weigh_begin(Search *search, CardSet unseen, const Network *network);

#endif
