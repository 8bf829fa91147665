/* Searches of the plays that a player can make with the cards in sight.
 *
 * The deal's `tops` are blank here. So once a *key*, a root or the reserve's top card, has left,
 * the board has no top card until one is turned up. */
#ifndef WINNABLE_CANFIELD_SCOUT_H
#define WINNABLE_CANFIELD_SCOUT_H

#include "../search/board.h"
#include "fair/ops.h"

enum { MOST_STEPS = 1 << 16, VISIT_BITS = 17 };

/* A board that plays lead to, with no key moved. */
typedef struct {
    Board board;
    Plays reveals; /* the plays of its keys, less those that an earlier board has too */
    Play play;     /* the last of them, made on the step `from` */
    uint32_t from;
} Step;

typedef struct {
    uint32_t search, step;
} Visit;

/* A key's play, and the step that it is made on. */
typedef struct {
    uint32_t step;
    Play play;
} Reveal;

typedef struct {
    uint64_t boards; /* visited so far: the measure of work */
    Deal deal;
    Step *steps;
    uint32_t step_count;
    Visit *visits;
    uint32_t search; /* visits that bear another number are stale */
    uint32_t mask;
    Reveal reveals[MOST_REVEALS]; /* of the last listing */
} Scout;

static inline Cards buried_cards(const Board *board) {
    return ALL_CARDS & ~(board->home | board->table | board->top | board->talon.cards);
}

/* Fills the scout's `reveals`, as fair/ops.h says, and returns how many there are. With one card
 * buried that is a winning one or none. */
int canfield_list_reveals(Scout *scout, const Board *board, uint32_t steps);

/* Whether a board with no buried card is won. One with too many ways to play it is taken to be. */
bool canfield_wins_open(Scout *scout, const Board *board);

#endif
