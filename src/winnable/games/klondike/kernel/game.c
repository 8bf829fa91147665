/* Klondike's tables of operations, for Draw 1 and Draw 3. */
#include "klondike.h"

#define EITHER_DRAW                                                                                \
    .columns = COLUMNS,                                                                            \
    .spares = 2,                                                                                   \
    .can_arise = klondike_can_arise,                                                               \
    .builds_on = alternates_on,                                                                    \
    .first_movable = klondike_first_movable,                                                       \
    .column_takes = klondike_column_takes,                                                         \
    .play = klondike_play,                                                                         \
    .begin = klondike_begin,                                                                       \
    .run = klondike_run,                                                                           \
    .fair = &KLONDIKE_FAIR,                                                                        \
    .players = NATIVE_ONLY(&KLONDIKE_PLAYERS)

const Game KLONDIKE1 = {.name = "klondike1", .draw = 1, .beam = &KLONDIKE1_BEAM, EITHER_DRAW};
const Game KLONDIKE3 = {.name = "klondike3", .draw = 3, .beam = &KLONDIKE3_BEAM, EITHER_DRAW};
