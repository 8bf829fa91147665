/* Turns the search's plays into real moves. */
#ifndef WINNABLE_CANFIELD_LINE_H
#define WINNABLE_CANFIELD_LINE_H

#include "board.h"

/* Makes a play on a real position, and adds its moves to the line: the taps of the stock, the runs
 * that must move aside, and the card's own. False if the line has no room for them. */
bool canfield_write_play(Line *line, Position *position, Play play);

/* Writes to `search->line` a win that starts with these plays, from the board of its `start`. */
bool canfield_write_win(Search *search, const Deal *deal, Board board, const Play *plays,
                        int count);

#endif
