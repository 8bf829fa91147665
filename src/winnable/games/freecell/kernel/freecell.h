/* What the parts of FreeCell's kernel share, and the operations that fill its table. */
#ifndef WINNABLE_FREECELL_H
#define WINNABLE_FREECELL_H

#include "core/rules.h"

enum { COLUMNS = 8, ROWS = 7, CELLS = 4, PILES = CELL + CELLS };

/* The most cards that move as one. `empty_columns` leaves out a column that they land in. */
static inline int longest_run(int free_cells, int empty_columns) {
    return (free_cells + 1) << empty_columns;
}

bool freecell_can_arise(const Position *position);
int freecell_first_movable(const Position *position, int pile);
CardSet freecell_column_takes(const Position *position, int column);

Status freecell_begin(Search *search);
Status freecell_run(Search *search, uint64_t until);

extern const struct BeamOps FREECELL_BEAM;
extern const struct PlayerOps FREECELL_PLAYERS;

#endif
