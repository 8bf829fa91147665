/* What the parts of Klondike's kernel share, and the operations that fill its tables. */
#ifndef WINNABLE_KLONDIKE_H
#define WINNABLE_KLONDIKE_H

#include "core/rules.h"

enum { COLUMNS = 7, FULL_STOCK = 24 };

bool klondike_can_arise(const Position *position);
int klondike_first_movable(const Position *position, int pile);
CardSet klondike_column_takes(const Position *position, int column);
void klondike_play(Position *position, Move move);

Status klondike_begin(Search *search);
Status klondike_run(Search *search, uint64_t until);

extern const struct BeamOps KLONDIKE1_BEAM, KLONDIKE3_BEAM;
extern const struct FairOps KLONDIKE_FAIR;
extern const struct PlayerOps KLONDIKE_PLAYERS;

#endif
