/* A board as the table holds it: a key, which must match, and its *means*, which are compared.
 *
 * PLACED_DOMINANCE. Take two boards with the same columns and ordered talon. If the first has
 * every loose card of the second, and has home or loose every card that the second has home, it
 * can play into the second: it sends the loose ones home, and places the others, highest first.
 * Each has a place, since it has one on the second board. So if the first is lost, so is the
 * second, and if the second is won, so is the first. */
#ifndef WINNABLE_KLONDIKE_ENTRY_H
#define WINNABLE_KLONDIKE_ENTRY_H

#include "board.h"

/* Four heights and the cursor's two strengths, each with a clear bit above it, then a bit for
 * each loose card. */
typedef uint64_t Means;

#define HEIGHT_MEANS UINT64_C(0x00007BDEF)
#define CURSOR_MEANS UINT64_C(0x01EF00000)
#define LOOSE_MEANS UINT64_C(0xFFFFFF00000000)
#define CLEAR_BITS UINT64_C(0x21084210)

typedef struct {
    uint64_t key; /* never 0 */
    Means means;
} Entry;

/* Whether `more` is nowhere less than `fewer`. A field that is less borrows the bit above it. */
static inline bool has_all(Means more, Means fewer) {
    return !((fewer & ~more & LOOSE_MEANS) | (~((more | CLEAR_BITS) - fewer) & CLEAR_BITS));
}

/* The board, as if each foundation had risen for as long as it found `passed` cards. */
static inline Entry entry_of(const Board *board, Cards passed) {
    Means cursor = board->talon.cursor;
    Means means = (Means)board->loose_indices << 32 | (cursor & 0xF) << 20 | cursor >> 4 << 25;
    for (int lane = 0; lane < SUITS; lane++)
        means |= (Means)(lowest((lane_cards(lane) & ~passed) | only(CARDS)) / 4) << 5 * lane;
    uint64_t talon = (board->front + 1u) << FULL_STOCK | board->talon.indices;
    return (Entry){talon << 16 | board->columns.depths, means};
}

/* What it takes to match the board. */
static inline Entry least_entry(const Board *board) { return entry_of(board, board->home); }

/* All that the board can match. */
static inline Entry most_entry(const Board *board, const Deal *deal) {
    return entry_of(board, board->home | (deal->rules & PLACED_DOMINANCE ? board->loose : 0));
}

/* Wins are compared the other way round, under keys of their own. */
static inline Entry as_won(Entry entry) {
    return (Entry){~entry.key, entry.means ^ (HEIGHT_MEANS | CURSOR_MEANS | LOOSE_MEANS)};
}

#endif
