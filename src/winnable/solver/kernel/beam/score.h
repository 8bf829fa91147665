/* How promising a Board looks: a weighted sum of its features, lower being better.
 *
 * The weights are fitted to pick out of a beam's layer the board that led to its best win; 64
 * points are one unit of log-odds. Each feature has a weight for the start, the middle and the
 * end of a game. tools/fit_weights fits them, and finds a game's table as NAME_WEIGHTS. */
#ifndef WINNABLE_BEAM_SCORE_H
#define WINNABLE_BEAM_SCORE_H

#include "board.h"

enum { MAX_FEATURES = 32, STAGES = 3 };

typedef struct {
    int16_t of[MAX_FEATURES];
} Weights;

typedef struct {
    int score;
    int fewest_detours; /* no win from the board makes fewer in all */
} Rating;

/* A feature's weight when `left` of a deal's `all` cards are still out of reach. */
static inline int16_t weight_at(const int16_t stages[STAGES], int left, int all) {
    int late = 2 * left <= all, along = 2 * (all - left) - late * all;
    return (int16_t)((stages[late] * (all - along) + stages[late + 1] * along) / all);
}

/* The cards in the columns, by the part they play. */
typedef struct {
    Cards buried, next; /* `next` are those uncovered when a run leaves */
    Cards tops, heads;  /* the two ends of each run */
    Cards bottoms;      /* the heads with nothing under them */
    Cards blocked;      /* buried cards that lie above a lower card of their suit */
    Cards blocking;     /* cards in runs that do */
    Cards blocked_heads; /* the heads of those runs */
} Columns;

static inline void survey_column(Columns *found, const Layout *layout, const Board *board,
                                 int column, Cards head) {
    const Buried *under = &layout->buried[column][board->depth[column]];
    Cards blocking = board->run[column] & under->later;
    found->buried |= under->cards;
    found->next |= under->run;
    found->tops |= only(board->top[column]) & DECK;
    found->heads |= head;
    found->bottoms |= under->cards ? 0 : head;
    found->blocked |= under->blocked;
    found->blocking |= blocking;
    found->blocked_heads |= blocking ? head : 0;
}

/* How many cards lie on each of these buried ones, in all. */
static inline int cover(const Layout *layout, const Board *board, Cards buried) {
    int cards = 0;
    for (; buried; buried &= buried - 1) {
        int column = layout->column[lowest(buried)], row = layout->row[lowest(buried)];
        cards += board->depth[column] - 1 - row + count(board->run[column]);
    }
    return cards;
}

static inline int weigh(const int *features, int feature_count, const Weights *weights) {
    int score = 0;
#pragma GCC unroll 32
    for (int i = 0; i < feature_count; i++) score += features[i] * weights->of[i];
    return score;
}

#endif
