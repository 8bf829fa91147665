/* Penguin's table of operations. */
#include "penguin.h"

const Game PENGUIN = {
    .name = "penguin",
    .columns = COLUMNS,
    .spares = FLIPPERS,
    .cells = FLIPPERS,
    .names_base = true,
    .can_arise = penguin_can_arise,
    .builds_on = builds_on,
    .first_movable = penguin_first_movable,
    .column_takes = penguin_column_takes,
    .play = move_cards,
    .begin = penguin_begin,
    .run = penguin_run,
    .beam = &PENGUIN_BEAM,
    .players = NATIVE_ONLY(&PENGUIN_PLAYERS),
};
