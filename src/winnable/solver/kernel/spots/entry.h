/* A board as the transposition table holds it: a key, which must match, and its *means*, which
 * are compared. A board with no more means than a lost one is lost. */
#ifndef WINNABLE_SPOTS_ENTRY_H
#define WINNABLE_SPOTS_ENTRY_H

#include "masks.h"

/* Four heights and the cursor's two strengths, each with a clear bit above it, then a bit for
 * each loose card. */
typedef uint64_t Means;

#define HEIGHT_MEANS UINT64_C(0x00007BDEF)
#define CURSOR_MEANS UINT64_C(0x01EF00000)
#define LOOSE_MEANS UINT64_C(0xFFFFFFFF00000000)
#define CLEAR_BITS UINT64_C(0x21084210)

typedef struct {
    uint64_t key; /* never 0 */
    Means means;
} Entry;

/* Whether `more` is nowhere less than `fewer`. A field that is less borrows the bit above it. */
static inline bool has_all(Means more, Means fewer) {
    return !((fewer & ~more & LOOSE_MEANS) | (~((more | CLEAR_BITS) - fewer) & CLEAR_BITS));
}

/* Each foundation counts as if it had risen for as long as it found `passed` cards. */
static inline Means means_of(Cards passed, Means cursor, uint32_t loose) {
    Means means = (Means)loose << 32 | (cursor & 0xF) << 20 | cursor >> 4 << 25;
    for (int lane = 0; lane < SUITS; lane++)
        means |= (Means)(lowest((lane_cards(lane) & ~passed) | only(CARDS)) / 4) << 5 * lane;
    return means;
}

/* Wins are compared the other way round, under keys of their own. */
static inline Entry as_won(Entry entry) {
    return (Entry){~entry.key, entry.means ^ (HEIGHT_MEANS | CURSOR_MEANS | LOOSE_MEANS)};
}

#endif
