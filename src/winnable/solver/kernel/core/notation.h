/* The text that crosses the kernel's boundary: game names, position lines and moves. */
#ifndef WINNABLE_NOTATION_H
#define WINNABLE_NOTATION_H

#include "position.h"

/* Four characters a move, then a space or the final NUL. */
enum { LINE_TEXT_CAPACITY = 5 * LINE_CAPACITY };

/* Reads a game's name and a position line. False if either is malformed, or if the
 * position cannot arise in play. */
bool read_position(Position *position, const char *name, const char *text);

/* Reads a view likewise, and gives its `unseen` cards. They fill the places marked ?? in
 * ascending order. */
bool read_view(Position *position, CardSet *unseen, const char *name, const char *text);

/* Reads moves separated by single spaces, playing each on `position`. False if one is
 * malformed or illegal, or if there are too many. */
bool read_line(Line *line, Position *position, const char *text);

/* Writes the moves, separated by spaces, into LINE_TEXT_CAPACITY bytes. */
void write_line(char *text, const Line *line);

#endif
