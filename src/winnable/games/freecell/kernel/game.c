/* FreeCell's table of operations. */
#include "freecell.h"

const Game FREECELL = {
    .name = "freecell",
    .columns = COLUMNS,
    .spares = CELLS,
    .cells = CELLS,
    .can_arise = freecell_can_arise,
    .builds_on = alternates_on,
    .first_movable = freecell_first_movable,
    .column_takes = freecell_column_takes,
    .longest_run = longest_run,
    .play = move_cards,
    .begin = freecell_begin,
    .run = freecell_run,
    .beam = &FREECELL_BEAM,
    .players = NATIVE_ONLY(&FREECELL_PLAYERS),
};
