/* The games of the kernel. Each table is in NAME/kernel/game.c. */
#include "core/game.h"

extern const Game KLONDIKE1, KLONDIKE3, PENGUIN, FREECELL, CANFIELD;

const Game *const GAMES[] = {&KLONDIKE1, &KLONDIKE3, &PENGUIN, &FREECELL, &CANFIELD, NULL};
