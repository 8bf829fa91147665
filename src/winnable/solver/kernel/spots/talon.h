/* The talon of Draw 3: stock and waste as one row of cards in drawing order. Drawing is not a
 * move here. Any card that drawing could bring to the top of the waste is *offered*, and is taken
 * in one step. */
#ifndef WINNABLE_SPOTS_TALON_H
#define WINNABLE_SPOTS_TALON_H

#include "masks.h"

/* The row as the search finds it. A card keeps its index when others leave. */
typedef struct {
    Spot spots[PILE_CAPACITY];
    uint8_t index[CARDS];
    Cards first[PILE_CAPACITY + 1]; /* the first n cards */
} Row;

typedef struct {
    Cards cards;
    Cards thirds[2]; /* the cards whose place in the row is now 0 and 1 modulo 3 */
    Cards extra;     /* offered before the waste is next turned over */
    uint64_t indices;
    uint8_t cursor;
} Talon;

/* A whole pass offers every third card and the last. A pass under way also offers every third
 * card from the top of the waste on. The cursor says which those are: a strength from 1 to 12,
 * greater for an earlier start, in the nibble of their place modulo 3; or 0 for none.
 *
 * WASTE_DOMINANCE. The waste position matters only until the next card is taken, and the
 * result of taking a card does not depend on it. A cursor that is no greater in either nibble
 * offers no other card, so it wins nothing more. */
static inline void set_waste_top(Talon *talon, const Row *row, int index) {
    Cards top = only(row->spots[index]);
    int third = (talon->thirds[1] & top) != 0;
    bool adds = (talon->thirds[third] & top) && talon->indices >> index > 1;
    talon->extra = adds ? talon->thirds[third] & ~row->first[index] : 0;
    talon->cursor = adds ? (uint8_t)((12 - index / 3) << 4 * third) : 0;
}

static inline int last_index(uint64_t indices) { return 63 - __builtin_clzll(indices); }

static inline Cards offered_cards(const Talon *talon, const Row *row) {
    if (!talon->indices) return 0;
    Cards every_third = talon->cards & ~(talon->thirds[0] | talon->thirds[1]);
    return every_third | talon->extra | only(row->spots[last_index(talon->indices)]);
}

/* Takes a card out: those after it move up a place, the one before tops the waste. */
static inline void take_in_order(Talon *talon, const Row *row, int spot) {
    int index = row->index[spot];
    talon->cards ^= only(spot);
    talon->indices ^= only(index);
    Cards before = row->first[index], after = ~row->first[index + 1];
    Cards zero = talon->thirds[0], one = talon->thirds[1], two = talon->cards & ~(zero | one);
    talon->thirds[0] = (zero & before) | (one & after);
    talon->thirds[1] = (one & before) | (two & after);
    talon->extra = 0;
    talon->cursor = 0;
    uint64_t waste = talon->indices & (only(index) - 1);
    if (waste) set_waste_top(talon, row, last_index(waste));
}

/* Lays out a position's row, and returns its talon. */
Talon read_talon(Row *row, const Position *position);

/* What is left of the row's first `length` cards, as a talon of their own. */
static inline Talon talon_front(const Talon *talon, const Row *row, int length) {
    Cards front = row->first[length];
    Talon part = {talon->cards & front,
                  {talon->thirds[0] & front, talon->thirds[1] & front},
                  0,
                  talon->indices & (only(length) - 1),
                  0};
    if (part.indices)
        part.extra = talon->extra & front & ~only(row->spots[last_index(part.indices)]);
    if (part.extra) part.cursor = talon->cursor;
    return part;
}

#endif
