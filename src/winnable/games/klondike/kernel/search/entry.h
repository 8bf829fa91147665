/* A board as the table holds it.
 *
 * PLACED_DOMINANCE. Take two boards with the same columns and ordered talon. If the first has
 * every loose card of the second, and has home or loose every card that the second has home, it
 * can play into the second: it sends the loose ones home, and places the others, highest first.
 * Each has a place, since it has one on the second board. So if the first is lost, so is the
 * second, and if the second is won, so is the first. */
#ifndef WINNABLE_KLONDIKE_ENTRY_H
#define WINNABLE_KLONDIKE_ENTRY_H

#include "board.h"
#include "spots/transpositions.h"

/* The board, as if each foundation had risen for as long as it found `passed` cards. */
static inline Entry entry_of(const Board *board, Cards passed) {
    Means means = means_of(passed, board->talon.cursor, board->loose_indices);
    uint64_t talon = (board->front + 1u) << FULL_STOCK | board->talon.indices;
    return (Entry){talon << 16 | board->columns.depths, means};
}

/* What it takes to match the board. */
static inline Entry least_entry(const Board *board) { return entry_of(board, board->home); }

/* All that the board can match. */
static inline Entry most_entry(const Board *board, const Deal *deal) {
    return entry_of(board, board->home | (deal->rules & PLACED_DOMINANCE ? board->loose : 0));
}

#endif
