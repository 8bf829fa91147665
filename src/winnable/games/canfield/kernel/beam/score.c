/* How promising a Canfield board looks to the search for short lines. */
#include "beam/ops.h"
#include "steps.h"

/* A root is a column's first card. A card is wanted if a foundation takes it, and fits if that
 * or a parent does. A card is stranded if no parent is in the talon or the reserve, or on top. */
enum {
    DETOURS, AT_HOME, IN_RESERVE, RESERVE_BLOCKED, RESERVE_FITS, NEXT_FITS, RESERVE_STRANDED,
    RESERVE_WANTED_DEPTH, SPACES, ROOTS_FIT, ROOTS_STRANDED, ROOT_HEIGHTS, TOP_HEIGHTS,
    HIGHEST_ROOTS, WANTED_TOPS, WANTED_COVERED, KEYS_ONE_LINK_AWAY, DRAWS_LEFT, STOCK_SIZE,
    WASTE_SIZE, WASTE_BLOCKED, WASTE_BLOCKED_AT_ALL, STOCK_BLOCKED, STOCK_BLOCKING, HIGH_STOCK,
    HIGH_WASTE, LOW_WASTE, FITS_NOW, FITS_THIS_PASS, FITS_NEXT_PASS, WANTED_SOON, WANTED_WASTE,
    FEATURES
};

static const int16_t CANFIELD_WEIGHTS[FEATURES][STAGES] = {
    [DETOURS] = {18, 19, 119},
    [AT_HOME] = {-38, -29, -28},
    [IN_RESERVE] = {-5, 3, 6},
    [RESERVE_BLOCKED] = {22, 33, 70},
    [RESERVE_FITS] = {-52, -50, -30},
    [NEXT_FITS] = {-25, -40, -62},
    [RESERVE_STRANDED] = {13, 6, 38},
    [RESERVE_WANTED_DEPTH] = {3, -1, 9},
    [SPACES] = {-66, -17, 12},
    [ROOTS_FIT] = {-30, -33, 21},
    [ROOTS_STRANDED] = {-19, 2, 28},
    [ROOT_HEIGHTS] = {-14, -17, -30},
    [TOP_HEIGHTS] = {17, 20, 27},
    [HIGHEST_ROOTS] = {-11, -35, 14},
    [WANTED_TOPS] = {-21, -16, -16},
    [WANTED_COVERED] = {4, -4, -9},
    [KEYS_ONE_LINK_AWAY] = {-29, -23, 6},
    [DRAWS_LEFT] = {3, 19, 78},
    [STOCK_SIZE] = {2, 18, 41},
    [WASTE_SIZE] = {6, 29, 49},
    [WASTE_BLOCKED] = {-9, -11, 92},
    [WASTE_BLOCKED_AT_ALL] = {3, 17, 30},
    [STOCK_BLOCKED] = {-6, -5, 26},
    [STOCK_BLOCKING] = {4, 10, 18},
    [HIGH_STOCK] = {13, -16, -23},
    [HIGH_WASTE] = {15, -12, -17},
    [LOW_WASTE] = {-1, 2, 34},
    [FITS_NOW] = {-7, -25, -25},
    [FITS_THIS_PASS] = {-35, -20, -13},
    [FITS_NEXT_PASS] = {-21, -11, -5},
    [WANTED_SOON] = {-21, -31, -17},
    [WANTED_WASTE] = {1, -4, -37},
};

#define LOW_CARDS (only(4 * SUITS) - 1)
#define HIGH_CARDS (DECK & -only(8 * SUITS))

static Rating rate(const Layout *layout, const Board *board, const Weights *weights) {
    int value[FEATURES] = {[DETOURS] = board->detours, [AT_HOME] = count(board->home)};
    Cards roots = 0, tops = 0, table = 0;
    for (const Cards *run = board->run; run < board->run + COLUMNS; run++) {
        value[SPACES] += !*run;
        if (!*run) continue;
        value[ROOT_HEIGHTS] += highest(*run) / SUITS;
        value[TOP_HEIGHTS] += lowest(*run) / SUITS;
        roots |= only(highest(*run));
        tops |= *run & -*run;
        table |= *run;
    }
    const Talon *talon = &board->talon;
    const Buried *under = &layout->buried[RESERVE_COLUMN][board->depth[RESERVE_COLUMN]];
    Cards shown = board->run[RESERVE_COLUMN], reserve = shown | under->cards;
    Cards next = wanted(board->home), fits = children(tops) | next;
    Cards stranded = ~children(talon->stock | talon->waste | reserve | tops);
    Cards links = (talon->this_pass | talon->next_pass) & children(tops);

    value[IN_RESERVE] = count(reserve);
    value[RESERVE_BLOCKED] = count(under->blocked | (shown & under->later));
    value[RESERVE_FITS] = count(shown & fits);
    value[NEXT_FITS] = count(under->run & fits);
    value[RESERVE_STRANDED] = count(reserve & stranded & ~HIGHEST_RANK);
    value[RESERVE_WANTED_DEPTH] = cover(layout, board, under->cards & next);
    value[ROOTS_FIT] = count(roots & children(tops));
    value[ROOTS_STRANDED] = count(roots & stranded & ~HIGHEST_RANK);
    value[HIGHEST_ROOTS] = count(roots & HIGHEST_RANK);
    value[WANTED_TOPS] = count(tops & next);
    value[WANTED_COVERED] = count(table & ~tops & next);
    value[KEYS_ONE_LINK_AWAY] = count((roots | shown) & children(links));

    value[STOCK_SIZE] = count(talon->stock);
    value[DRAWS_LEFT] = (value[STOCK_SIZE] + 2) / 3;
    value[WASTE_SIZE] = talon->drawn;
    value[WASTE_BLOCKED] = count(talon->waste & talon->after_lower);
    value[WASTE_BLOCKED_AT_ALL] = value[WASTE_BLOCKED] > 0;
    value[STOCK_BLOCKED] = count(talon->stock & talon->after_lower);
    value[STOCK_BLOCKING] = count(talon->stock & talon->before_lower);
    value[HIGH_STOCK] = count(talon->stock & HIGH_CARDS);
    value[HIGH_WASTE] = count(talon->waste & HIGH_CARDS);
    value[LOW_WASTE] = count(talon->waste & LOW_CARDS);
    value[FITS_NOW] = count(only(talon->top) & fits);
    value[FITS_THIS_PASS] = count(talon->this_pass & fits);
    value[FITS_NEXT_PASS] = count(talon->next_pass & fits);
    value[WANTED_SOON] = count(talon->this_pass & next);
    value[WANTED_WASTE] = count(talon->waste & next);

    /* Only the draws are certain to come: a refill brings a blocked card out at no cost. */
    return (Rating){weigh(value, FEATURES, weights), board->detours + value[DRAWS_LEFT]};
}

const BeamOps CANFIELD_BEAM = {
    .weights = CANFIELD_WEIGHTS,
    .features = FEATURES,
    .rate = rate,
    .steps = canfield_steps,
    .take = canfield_take,
    .settle = canfield_settle,
    .run_is_its_head = true,
    .out_of_reach_at_deal = FULL_STOCK + FULL_RESERVE - 1,
    .nodes_per_width = 170,
    .least_pilot = 30,
};
