/* Which play to try first. The order changes how soon a win is found, never the verdict. */
#ifndef WINNABLE_KLONDIKE_ORDER_H
#define WINNABLE_KLONDIKE_ORDER_H

#include "moves.h"

typedef struct {
    int16_t promise[CARDS];
    uint8_t turn[CARDS]; /* when the last win of an easier game freed each card */
    bool learned, shuffled;
    Cards early; /* the talon cards that are hardest to reach */
    uint32_t random;
} Order;

/* Sets the order by rules of thumb: roots first, from the deepest column. */
void order_begin(Order *order, const Deal *deal);

/* Sets a new order, at random, near what has been learned, or else near the rules of thumb. */
void shuffle_order(Order *order, const Deal *deal);

/* Learns from plays that win from `board` to free the cards in about the same order. */
void learn_order(Order *order, const Deal *deal, Board board, const Play *plays, int count);

/* Removes and returns the most promising of the board's plays, which are those from `base` up. */
static inline Play take_best(const Order *order, Moves *moves, uint32_t base, const Board *board) {
    /* Once the first round has failed, it pays to spare loose cards, and to seize a rare offer. */
    int thrift = order->shuffled;
    Cards idle = thrift ? ~(board->columns.roots | board->talon.cards) : 0;
    Cards rare = board->talon.extra & order->early;
    uint32_t best = base;
    int most = INT16_MIN;
    for (uint32_t i = base; i < moves->play_count; i++) {
        const Play *play = &moves->plays[i];
        int promise = order->promise[play->spot] + 60 * play->goes_home + 8 * !play->helpers +
                      360 * (int)(rare >> play->spot & 1) - 560 * (int)(idle >> play->spot & 1) -
                      290 * thrift * __builtin_popcountll(play->helpers);
        if (promise > most) {
            most = promise;
            best = i;
        }
    }
    Play play = moves->plays[best];
    moves->plays[best] = moves->plays[--moves->play_count];
    return play;
}

#endif
