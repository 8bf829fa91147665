/* The order in which plays are tried. It changes how soon a win is found, and nothing else. */
#ifndef WINNABLE_CANFIELD_ORDER_H
#define WINNABLE_CANFIELD_ORDER_H

#include "board.h"

typedef struct {
    int16_t promise[2][CARDS]; /* of each card's play to a column, and home */
    uint64_t random;
} Order;

/* Rates the plays afresh, each with a random addition below `noise`. */
void canfield_shuffle(Order *order, const Deal *deal, int noise);

/* Removes the most promising of the plays, and returns it. */
static inline Play take_best(const Order *order, Plays *plays, const Board *board) {
    enum { LAST = -500 }; /* a placed card can wait, and may yet be a parent */
    Play best = {0};
    int most = INT32_MIN;
    Cards unplaced = board->talon.cards | keys_of(board);
    for (int home = 0; home < 2; home++) {
        for (Cards rest = home ? plays->home : plays->column; rest; rest &= rest - 1) {
            int promise = rest & -rest & unplaced ? order->promise[home][lowest(rest)] : LAST;
            if (promise > most) most = promise, best = (Play){lowest(rest), home};
        }
    }
    *(best.goes_home ? &plays->home : &plays->column) ^= only(best.spot);
    return best;
}

#endif
