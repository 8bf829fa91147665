/* Turns the search's plays into real moves. */
#ifndef WINNABLE_KLONDIKE_LINE_H
#define WINNABLE_KLONDIKE_LINE_H

#include "explore.h"

/* Writes to `search->line` the moves of the explorer's path, which wins from `start`. False if
 * the line has no room for them. */
bool write_win(Search *search, Explorer *explorer, Board start);

#endif
