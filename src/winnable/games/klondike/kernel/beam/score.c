/* How promising a Klondike board looks to the search for short lines. */
#include "beam/ops.h"
#include "steps.h"

/* A card is wanted if a foundation takes it, placeable if a column does, playable if either. */
enum {
    DETOURS, AT_HOME, FACE_DOWN, BLOCKED, BLOCKED_RUNS, MOVABLE_RUNS, BLOCKED_WITH_TALON_PARENT,
    BLOCKED_WITHOUT_PARENT, WANTED_ON_TOP, PLAYABLE_NEXT, KINGS_SETTLED, COLUMNS_TO_CLEAR,
    TAPS_TO_END, IN_STOCK, IN_WASTE, WASTE_AFTER_LOWER, STOCK_AFTER_LOWER, STOCK_BEFORE_LOWER,
    WANTED_IN_STOCK, WANTED_IN_WASTE, PLACEABLE_IN_STOCK, PLACEABLE_IN_WASTE, HIGH_IN_STOCK,
    HIGH_IN_WASTE, WASTE_PLAYS, PLAYABLE_THIS_PASS, WANTED_THIS_PASS, PLAYABLE_NEXT_PASS,
    FEATURES
};

static const int16_t KLONDIKE1_WEIGHTS[FEATURES][STAGES] = {
    [DETOURS] = {35, 38, 92},
    [AT_HOME] = {-17, -15, -8},
    [FACE_DOWN] = {43, 40, 40},
    [BLOCKED] = {35, 40, 97},
    [BLOCKED_RUNS] = {8, 9, 59},
    [MOVABLE_RUNS] = {-55, -51, -33},
    [BLOCKED_WITH_TALON_PARENT] = {4, 21, 54},
    [BLOCKED_WITHOUT_PARENT] = {2, 38, 63},
    [WANTED_ON_TOP] = {-45, -29, -23},
    [PLAYABLE_NEXT] = {-17, -23, -12},
    [KINGS_SETTLED] = {-33, -9, -14},
    [COLUMNS_TO_CLEAR] = {-31, -12, -12},
    [TAPS_TO_END] = {53, 31, 42},
    [IN_STOCK] = {53, 31, 42},
    [IN_WASTE] = {98, 60, 52},
    [WASTE_AFTER_LOWER] = {-1, 17, 131},
    [STOCK_AFTER_LOWER] = {-2, 13, 17},
    [STOCK_BEFORE_LOWER] = {2, 14, 25},
    [WANTED_IN_STOCK] = {-59, -25, -8},
    [WANTED_IN_WASTE] = {30, -16, -35},
    [PLACEABLE_IN_STOCK] = {-29, -13, -3},
    [PLACEABLE_IN_WASTE] = {10, -2, -2},
    [HIGH_IN_STOCK] = {30, 19, -7},
    [HIGH_IN_WASTE] = {28, 24, -27},
    [WASTE_PLAYS] = {-54, -55, -54},
    [PLAYABLE_THIS_PASS] = {1, 6, 12},
    [WANTED_THIS_PASS] = {0, 0, -13},
    [PLAYABLE_NEXT_PASS] = {0, 0, 2},
};

static const int16_t KLONDIKE3_WEIGHTS[FEATURES][STAGES] = {
    [DETOURS] = {31, 39, 118},
    [AT_HOME] = {-20, -16, -5},
    [FACE_DOWN] = {25, 43, 50},
    [BLOCKED] = {15, 34, 105},
    [BLOCKED_RUNS] = {7, 4, 71},
    [MOVABLE_RUNS] = {-47, -52, -29},
    [BLOCKED_WITH_TALON_PARENT] = {10, 7, 53},
    [BLOCKED_WITHOUT_PARENT] = {4, 33, 84},
    [WANTED_ON_TOP] = {-38, -22, -23},
    [PLAYABLE_NEXT] = {-13, -24, -12},
    [KINGS_SETTLED] = {-47, -23, -11},
    [COLUMNS_TO_CLEAR] = {-50, -13, -8},
    [TAPS_TO_END] = {32, 18, 73},
    [IN_STOCK] = {59, 48, 58},
    [IN_WASTE] = {68, 66, 64},
    [WASTE_AFTER_LOWER] = {0, 5, 102},
    [STOCK_AFTER_LOWER] = {1, 8, 32},
    [STOCK_BEFORE_LOWER] = {-1, 11, 11},
    [WANTED_IN_STOCK] = {-11, 3, 4},
    [WANTED_IN_WASTE] = {-7, -13, -29},
    [PLACEABLE_IN_STOCK] = {-9, -5, 1},
    [PLACEABLE_IN_WASTE] = {-14, -12, -3},
    [HIGH_IN_STOCK] = {23, 24, -12},
    [HIGH_IN_WASTE] = {21, 26, -4},
    [WASTE_PLAYS] = {-18, -34, -30},
    [PLAYABLE_THIS_PASS] = {-39, -17, -10},
    [WANTED_THIS_PASS] = {-21, -24, -41},
    [PLAYABLE_NEXT_PASS] = {-15, -7, -9},
};

#define NINES_AND_UP (DECK & -only(8 * SUITS))

static Rating rate(const Layout *layout, const Board *board, const Weights *weights) {
    Columns columns = {0};
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = board->run[column];
        survey_column(&columns, layout, board, column, only(highest(run | 1)) & run);
    }
    const Talon *talon = &board->talon;
    Cards kings = HIGHEST_RANK, needed = wanted(board->home);
    Cards placeable = children(columns.tops) | (count(columns.tops) < COLUMNS ? kings : 0);
    Cards playable = placeable | needed;
    Cards must_move = columns.blocked | columns.blocked_heads;
    Cards talon_children = children(talon->stock | talon->waste);
    int in_stock = count(talon->stock);
    int features[FEATURES] = {
        [DETOURS] = board->detours,
        [AT_HOME] = count(board->home),
        [FACE_DOWN] = count(columns.buried),
        [BLOCKED] = count(columns.blocked),
        [BLOCKED_RUNS] = count(columns.blocked_heads),
        [MOVABLE_RUNS] = count(columns.heads & ~columns.bottoms & placeable),
        [BLOCKED_WITH_TALON_PARENT] = count(must_move & talon_children),
        [BLOCKED_WITHOUT_PARENT] = count(must_move & ~(talon_children | placeable | kings)),
        [WANTED_ON_TOP] = count(columns.tops & needed),
        [PLAYABLE_NEXT] = count(columns.next & playable),
        [KINGS_SETTLED] = count(columns.bottoms & kings),
        [COLUMNS_TO_CLEAR] = count(columns.bottoms & placeable & ~kings),
        [TAPS_TO_END] = layout->game->draw == 3 ? (in_stock + 2) / 3 : in_stock,
        [IN_STOCK] = in_stock,
        [IN_WASTE] = talon->drawn,
        [WASTE_AFTER_LOWER] = count(talon->waste & talon->after_lower),
        [STOCK_AFTER_LOWER] = count(talon->stock & talon->after_lower),
        [STOCK_BEFORE_LOWER] = count(talon->stock & talon->before_lower),
        [WANTED_IN_STOCK] = count(talon->stock & needed),
        [WANTED_IN_WASTE] = count(talon->waste & needed),
        [PLACEABLE_IN_STOCK] = count(talon->stock & placeable),
        [PLACEABLE_IN_WASTE] = count(talon->waste & placeable),
        [HIGH_IN_STOCK] = count(talon->stock & NINES_AND_UP),
        [HIGH_IN_WASTE] = count(talon->waste & NINES_AND_UP),
        [WASTE_PLAYS] = (only(talon->top) & playable) != 0,
        [PLAYABLE_THIS_PASS] = count(talon->this_pass & playable),
        [WANTED_THIS_PASS] = count(talon->this_pass & needed),
        [PLAYABLE_NEXT_PASS] = count(talon->next_pass & playable),
    };
    /* The stock must be drawn, and whatever is blocked must move before it goes home. */
    int to_come = features[TAPS_TO_END] + features[BLOCKED] + features[BLOCKED_RUNS];
    return (Rating){weigh(features, FEATURES, weights), board->detours + to_come};
}

#define EITHER_DRAW                                                                                \
    .steps = klondike_steps,                                                                       \
    .settle = klondike_settle,                                                                     \
    .take = klondike_take,                                                                         \
    .rate = rate,                                                                                  \
    .features = FEATURES,                                                                          \
    .out_of_reach_at_deal = 21 + FULL_STOCK,                                                       \
    .run_is_its_head = true

const BeamOps KLONDIKE1_BEAM = {.weights = KLONDIKE1_WEIGHTS, .nodes_per_width = 260, EITHER_DRAW};
const BeamOps KLONDIKE3_BEAM = {.weights = KLONDIKE3_WEIGHTS, .nodes_per_width = 180, EITHER_DRAW};
