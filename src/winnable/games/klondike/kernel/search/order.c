/* The weights were tuned on uniform shuffles. */
#include "order.h"

static int random_below(Order *order, uint32_t bound) {
    order->random = order->random * 1664525u + 1013904223u;
    return (int)((order->random >> 16) * bound >> 16);
}

static int rule_of_thumb(const Deal *deal, int spot) {
    if (only(spot) & deal->row.first[FULL_STOCK])
        return 1000 - 3 * deal->row.index[spot] - 12 * (spot / 4);
    return 1128 + 16 * deal->lifts[spot].buried;
}

void order_begin(Order *order, const Deal *deal) {
    *order = (Order){0};
    for (int spot = 0; spot < CARDS; spot++)
        order->promise[spot] = (int16_t)rule_of_thumb(deal, spot);
}

static int as_learned(const Order *order, const Deal *deal, int spot) {
    int promise = 2000 - 49 * order->turn[spot];
    if (only(spot) & deal->row.first[FULL_STOCK])
        return promise - 120 + 12 * deal->row.index[spot];
    return promise;
}

void shuffle_order(Order *order, const Deal *deal) {
    uint32_t noise = order->learned ? 2048u >> random_below(order, 3) : 1100;
    for (int spot = 0; spot < CARDS; spot++) {
        int promise = order->learned ? as_learned(order, deal, spot) : rule_of_thumb(deal, spot);
        promise += only(spot) & deal->row.first[FULL_STOCK] ? 11 * (spot / 4)
                                                            : 64 * deal->lifts[spot].buried;
        order->promise[spot] = (int16_t)(promise + random_below(order, noise));
    }
    order->shuffled = true;
    order->early = deal->row.first[6];
}

void learn_order(Order *order, const Deal *deal, Board board, const Play *plays, int count) {
    __builtin_memset(order->turn, count + 5, sizeof order->turn);
    Cards seen = 0;
    for (int turn = 0; turn <= count; turn++) {
        settle(&board, deal);
        for (Cards fresh = freed_cards(&board) & ~seen; fresh; fresh &= fresh - 1)
            order->turn[lowest(fresh)] = (uint8_t)turn;
        seen = freed_cards(&board);
        if (turn < count) make_play(&board, deal, &plays[turn]);
    }
    order->learned = true;
}
