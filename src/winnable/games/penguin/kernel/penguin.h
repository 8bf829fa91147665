/* What the parts of Penguin's kernel share, and the operations that fill its table.
 * The flippers are its cells, and the beak is its base card. */
#ifndef WINNABLE_PENGUIN_H
#define WINNABLE_PENGUIN_H

#include "core/rules.h"

enum { COLUMNS = 7, FLIPPER = CELL, FLIPPERS = 7, PILES = FLIPPER + FLIPPERS };

/* The one card that may lie on `parent` in a column. */
static inline Card child_of(Card parent) {
    return (Card)(rank_of(parent) == ACE ? parent + KING : parent - 1);
}

static inline bool builds_on(Card card, Card parent) { return card == child_of(parent); }

bool penguin_can_arise(const Position *position);
int penguin_first_movable(const Position *position, int pile);
CardSet penguin_column_takes(const Position *position, int column);

Status penguin_begin(Search *search);
Status penguin_run(Search *search, uint64_t until);

extern const struct BeamOps PENGUIN_BEAM;
extern const struct PlayerOps PENGUIN_PLAYERS;

#endif
