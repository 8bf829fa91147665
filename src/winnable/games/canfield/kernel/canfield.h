/* What the parts of Canfield's kernel share, and the operations that fill its table. */
#ifndef WINNABLE_CANFIELD_H
#define WINNABLE_CANFIELD_H

#include "core/rules.h"

enum { COLUMNS = 4, FULL_STOCK = 34, FULL_RESERVE = 13 };

/* A card's rank, counted from the base: 0 goes home first, and 12 last. */
static inline int height_of(const Position *position, Card card) {
    return (rank_of(card) + RANKS - rank_of(position->base)) % RANKS;
}

/* Whether `card` follows `parent` in a run. Nothing lands on the base rank: see `column_takes`. */
static inline bool wraps_on(Card card, Card parent) {
    return is_red(card) != is_red(parent) && (rank_of(card) + 1) % RANKS == rank_of(parent);
}

bool canfield_can_arise(const Position *position);
int canfield_first_movable(const Position *position, int pile);
CardSet canfield_column_takes(const Position *position, int column);
void canfield_play(Position *position, Move move);

Status canfield_begin(Search *search);
Status canfield_run(Search *search, uint64_t until);

extern const struct BeamOps CANFIELD_BEAM;
extern const struct FairOps CANFIELD_FAIR;
extern const struct PlayerOps CANFIELD_PLAYERS;

#endif
