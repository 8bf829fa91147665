#ifndef WINNABLE_FREECELL_ESTIMATE_H
#define WINNABLE_FREECELL_ESTIMATE_H

#include "state.h"

#ifdef LAB
extern int W[], O[];
extern uint64_t evals;
#else
static const int W[64] = {13, -12, -1, 14, 11, 5, 6, 5, 163, 73, 14, -2, 41, 6, 6, 11, -1, 11, -2, 21, 10, 7, 11, 5, 1, -7, 125, 36, -9, -13, 0, 8, -2, 23, 13, 3, -2, 19, 1, 7}, O[16] = {1,1,1,0,0,1,1,1};
#endif
#define OPT(i) O[i]

enum { COSTS = 2048 };

typedef struct {
    int16_t burden[COLUMNS][ROWS];
    Cards higher[COLUMNS][ROWS];
} Burdens;

static inline void weigh_layout(Burdens *b, const Layout *layout, const State *state) {
    for (int column = 0; column < COLUMNS; column++) {
        int sum = 0, low = 0;
        b->burden[column][0] = 0;
        b->higher[column][0] = 0;
        for (int depth = 1; depth <= state->depth[column]; depth++) {
            const Buried *under = &layout->buried[column][depth];
            int slot = depth < state->depth[column] ? layout->buried[column][depth + 1].top : highest(state->run[column]);
            Cards card = only(slot), parents = parents_of(card);
            b->higher[column][depth] = -only(lowest(under->cards) / SUITS * SUITS + SUITS);
            low += (KING - under->top / SUITS) * (KING - under->top / SUITS);
            if (!(parents & only(under->top)))
                sum += W[0] + W[1] * !!(card & b->higher[column][depth]) + W[2] * !!(card & under->later) +
                   W[3] * count(parents & under->cards) + W[4] * !parents + W[16] * (slot / SUITS) / 8 + W[17] * low / 256;
            else sum += W[18];
            b->burden[column][depth] = (int16_t)sum;
        }
    }
}

static inline int estimate(const State *state, const Layout *layout, const Burdens *b) {
#ifdef LAB
    evals++;
#endif
    int cost = 0;
    Cards blocking = 0, higher = 0, heads = 0, bottoms = 0, next = 0;
    int ranks = 0;
    for (int column = 0; column < COLUMNS; column++) {
        int depth = state->depth[column];
        Cards run = state->run[column];
        cost += b->burden[column][depth];
        blocking |= run & layout->buried[column][depth].later;
        higher |= run & b->higher[column][depth];
        next |= layout->buried[column][depth].run;
        Cards head = run & only(highest(run | 1));
        heads |= head;
        bottoms |= depth ? 0 : head;
        ranks += depth || !run ? 0 : KING - highest(run) / SUITS;
    }
    int cover = 0;
    for (Cards cards = wanted(state->home) & state->buried; cards; cards &= cards - 1) {
        int column = layout->column[lowest(cards)];
        cover += state->depth[column] - layout->row[lowest(cards)] + count(state->run[column]);
    }
    static const int EMPTY[9] = {0, 1, 2, 3, 3, 3, 3, 3, 3};
    int e = EMPTY[state->empty_columns];
    cost += state->free_cells < 4 ? W[8 + state->free_cells] : 0;
    cost += e == 0 ? W[12] + W[28] * (4 - state->free_cells) : e == 1 ? W[13] : e == 2 ? W[29] : 0;
    cost += W[5] * (CARDS - count(state->home)) + W[6] * count(blocking) + W[7] * count(higher) + W[14] * cover + W[15] * ranks / 4;
    Cards loose = ~(state->buried | state->home) & DECK;
    Cards takes = children_of(state->tops);
    cost += W[19] * count(state->cells & HIGHEST_RANK) + W[20] * count(state->cells & ~children_of(loose));
    cost -= W[21] * count(heads & ~bottoms & takes) + W[22] * count(next & takes) + W[23] * count(next & wanted(state->home));
    cost -= W[24] * count((state->cells | heads) & children_of(next)) + W[25] * count(state->buried & takes);
    cost += W[30] * count(wanted(state->home) & state->buried) + W[31] * count(bottoms) + W[32] * count(state->home & ~(opposites(state->home & twins(state->home)) << 2 * SUITS | 0xFF));
    cost += W[33] * count(state->tops & 0xFFF) + W[34] * count(state->tops & twins(state->tops)) - W[35] * count(bottoms & takes) - W[36] * count(wanted(state->home) & (state->tops | state->cells));
    cost += W[37] * count(heads & ~bottoms) + W[38] * count(heads & ~bottoms & ~children_of(loose));
    cost += 200;
    return cost < 0 ? 0 : cost < COSTS - 512 ? cost : COSTS - 512;
}

#endif
