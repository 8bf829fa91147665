/* Canfield's table of operations. */
#include "canfield.h"

const Game CANFIELD = {
    .name = "canfield",
    .columns = COLUMNS,
    .spares = 3,
    .draw = 3,
    .names_base = true,
    .can_arise = canfield_can_arise,
    .builds_on = wraps_on,
    .first_movable = canfield_first_movable,
    .column_takes = canfield_column_takes,
    .play = canfield_play,
    .begin = canfield_begin,
    .run = canfield_run,
    .fair = &CANFIELD_FAIR,
    .beam = &CANFIELD_BEAM,
    .players = NATIVE_ONLY(&CANFIELD_PLAYERS),
};
