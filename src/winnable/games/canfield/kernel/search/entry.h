/* A board as the table holds it.
 *
 * HEIGHT_DOMINANCE. While the reserve lasts, take two boards with the same reserve, roots and
 * talon. If the first has no card home that the second has not, and every loose card of the
 * second, it can play into the second: its other cards go home lowest first. Each can be
 * uncovered, since all that is still on it has a parent on the second board. So if the first is
 * lost, so is the second. With no reserve the roots are not known, and the heights must match. */
#ifndef WINNABLE_CANFIELD_ENTRY_H
#define WINNABLE_CANFIELD_ENTRY_H

#include "board.h"
#include "spots/transpositions.h"

/* The means have room for 32 loose cards, so no front is shorter than this. */
enum { SHORTEST_FRONT = FULL_STOCK - 32 };

static inline Entry entry_of(const Board *board, const Deal *deal) {
    uint64_t loose = 0, table = 0;
    for (Cards rest = board->loose; rest; rest &= rest - 1)
        loose |= only(deal->row.index[lowest(rest)]);
    for (Cards rest = board->roots; rest; rest &= rest - 1) table |= deal->root_bits[lowest(rest)];
    Means means = means_of(board->home, board->talon.cursor, (uint32_t)(loose >> SHORTEST_FRONT));
    if (!board->reserve) table = means & HEIGHT_MEANS;
    uint64_t game = (uint64_t)board->front << 4 | board->reserve;
    return (Entry){(game << 19 | table) << FULL_STOCK | board->talon.indices, means ^ HEIGHT_MEANS};
}

#endif
