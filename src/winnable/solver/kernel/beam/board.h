/* The compact positions that the beam search plays on.
 *
 * Cards are numbered by slot, 4 * height + lane, where height counts from the rank that
 * starts the foundations, and lanes 0 and 1 are the red suits. A set of cards is a mask.
 * A reserve is kept as one more column, after the game's last. */
#ifndef WINNABLE_BEAM_BOARD_H
#define WINNABLE_BEAM_BOARD_H

#include "core/position.h"

typedef uint64_t Cards;

#define DECK ((1ULL << CARDS) - 1)
#define FIRST_LANE 0x1111111111111ULL
#define LOWEST_RANK 0xFULL
#define HIGHEST_RANK (LOWEST_RANK << (CARDS - SUITS))

enum { MAX_BURIED = 12, MAX_STEPS = 96, NO_SLOT = 63 };

/* The deepest cards of a column, which have not moved since the start. */
typedef struct {
    Cards cards;
    Cards later;   /* every card that must go home after one of them */
    Cards blocked; /* those that lie above a lower card of their suit */
    Cards run;     /* those that become the column's run once they are uncovered */
    uint8_t top;
    uint8_t blocked_runs; /* the runs with a blocked card: each must move to a column or cell */
} Buried;

/* What stays the same throughout one search. */
typedef struct {
    const Game *game;
    Buried buried[MAX_COLUMNS][MAX_BURIED + 1]; /* by how many cards are left */
    Card card[CARDS];                           /* by slot */
    uint8_t column[CARDS], row[CARDS];          /* where a buried card lies */
    uint8_t talon[PILE_CAPACITY];               /* waste, then stock, in drawing order */
    Cards base;                                 /* the base card */
} Layout;

/* The stock and waste together. All but `left` and `drawn` follows from those two. */
typedef struct {
    uint64_t left; /* a bit for each place in Layout.talon that still has its card */
    uint8_t drawn; /* how many of them are in the waste */
    uint8_t top;   /* the waste card that plays, or NO_SLOT */
    Cards stock, waste;
    Cards this_pass, next_pass; /* what draws of three will show, if nothing is taken */
    Cards after_lower, before_lower; /* cards drawn after, or before, a lower one of their suit */
} Talon;

typedef struct {
    Cards run[MAX_COLUMNS]; /* the cards that can move, at the end of each column */
    uint8_t top[MAX_COLUMNS];
    uint8_t depth[MAX_COLUMNS]; /* buried cards under the run */
    uint16_t detours;           /* moves made, beyond the one that takes each card home */
    Cards home, cells;
    Talon talon;
} Board;

/* A card's move, with the taps of the stock that reach it. Places are columns, HOME for
 * any foundation, and SPARE for the talon or the cells. */
typedef struct {
    uint8_t slot, from, to;
    union {
        uint8_t taps;
        uint8_t variant; /* without a stock: the game's to use */
    };
} Step;

static inline Cards only(int slot) { return 1ULL << slot; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline int highest(Cards cards) { return 63 - __builtin_clzll(cards); }

/* The cards that the foundations take next. */
static inline Cards wanted(Cards home) { return (home << SUITS | LOWEST_RANK) & ~home & DECK; }

/* Every card that goes home after one of these. */
static inline Cards later_than(Cards cards) {
    cards <<= SUITS;
    for (int shift = SUITS; shift < CARDS; shift *= 2) cards |= cards << shift;
    return cards & DECK;
}

static inline Step step_of(int slot, int from, int to, int taps) {
    return (Step){(uint8_t)slot, (uint8_t)from, (uint8_t)to, {(uint8_t)taps}};
}

/* Reads a real position. */
void lay_out(Layout *layout, Board *board, const Position *position);

/* Adds a move to `line`, unless that is NULL, as it is during the search. */
static inline void note_move(const Layout *layout, Line *line, int slot, int to) {
    if (!line) return;
    Card card = layout->card[slot];
    line_add(line, to == HOME ? move_home(card) : move_to(card, to));
}

/* Takes cards off the end of a run, leaving `new_top` on top unless the whole run goes. */
static inline void lift(const Layout *layout, Board *board, int column, Cards cards, int new_top) {
    board->run[column] ^= cards;
    board->top[column] = (uint8_t)new_top;
    if (board->run[column]) return;
    const Buried *buried = &layout->buried[column][board->depth[column]];
    board->run[column] = buried->run;
    board->top[column] = buried->top;
    board->depth[column] = (uint8_t)(board->depth[column] - count(buried->run));
}

/* Works out the rest of a talon from its `left` and `drawn`. */
void survey_talon(const Layout *layout, Talon *talon);

/* How many cards are buried or in the talon. Once a card leaves those, it never comes back. */
static inline int count_out_of_reach(const Board *board) {
    int cards = count(board->talon.left);
    for (int column = 0; column < MAX_COLUMNS; column++) cards += board->depth[column];
    return cards;
}

#endif
