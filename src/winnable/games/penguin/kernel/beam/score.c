/* How promising a Penguin board looks to the search for short lines. */
#include "beam/ops.h"
#include "steps.h"

/* An opener is a card of the rank that an empty column takes; a parked card is in a flipper. */
enum {
    DETOURS, AT_HOME, BURIED, DEPTHS_SQUARED, DEEP_COLUMNS, NEARLY_CLEAR, BLOCKED, BLOCKED_PACKETS,
    BLOCKING_CARDS, BLOCKED_WITH_PARKED_PARENT, BLOCKED_MOVABLE, BLOCKED_WITH_BLOCKED_PARENT,
    WANTED_COVER, FOLLOWING_COVER, PARKED, FLIPPERS_FULL, PARKED_PLACEABLE, PARKED_OPENERS,
    OPENERS_BURIED, OPENERS_LEADING, OPENERS_SETTLED, OPENER_CAN_MOVE, PLACEABLE_BURIED,
    PLACEABLE_NEXT, WANTED_NEXT, PARENT_NEXT,
    FEATURES
};

static const int16_t PENGUIN_WEIGHTS[FEATURES][STAGES] = {
    [DETOURS] = {129, 145, 242},
    [AT_HOME] = {5, 12, -10},
    [BURIED] = {207, 89, 61},
    [DEPTHS_SQUARED] = {-16, -3, -3},
    [DEEP_COLUMNS] = {-144, -25, 7},
    [NEARLY_CLEAR] = {68, 23, 15},
    [BLOCKED] = {22, 43, 196},
    [BLOCKED_PACKETS] = {9, 28, 65},
    [BLOCKING_CARDS] = {7, 16, 89},
    [BLOCKED_WITH_PARKED_PARENT] = {6, 21, 47},
    [BLOCKED_MOVABLE] = {1, -29, -51},
    [WANTED_COVER] = {33, 11, 10},
    [FOLLOWING_COVER] = {11, 3, -3},
    [PARKED] = {122, 42, -43},
    [FLIPPERS_FULL] = {81, 67, 59},
    [PARKED_PLACEABLE] = {84, 61, 26},
    [PARKED_OPENERS] = {-93, -61, -37},
    [OPENERS_BURIED] = {-80, -69, -71},
    [OPENERS_LEADING] = {-91, -93, -84},
    [OPENERS_SETTLED] = {-97, -102, -73},
    [OPENER_CAN_MOVE] = {-60, -55, -21},
    [PLACEABLE_BURIED] = {70, 54, 9},
    [PLACEABLE_NEXT] = {-33, -21, -15},
    [WANTED_NEXT] = {-22, -37, -13},
    [PARENT_NEXT] = {-3, -3, -9},
    [BLOCKED_WITH_BLOCKED_PARENT] = {-29, -18, -6},
};

static Rating rate(const Layout *layout, const Board *board, const Weights *weights) {
    Columns columns = {0};
    int depths_squared = 0, nearly_clear = 0;
    for (int column = 0; column < COLUMNS; column++) {
        Cards head = board->run[column] ? only(penguin_head(board, column)) : 0;
        survey_column(&columns, layout, board, column, head);
        depths_squared += board->depth[column] * board->depth[column];
        nearly_clear += board->depth[column] == 1;
    }
    Cards openers = HIGHEST_RANK, needed = wanted(board->home), parked = board->cells;
    Cards placeable = columns.tops >> SUITS, leading = columns.heads & ~columns.bottoms;
    Cards must_move = columns.blocked | columns.blocked_heads;
    Cards waiting = columns.buried & ~needed;
    int features[FEATURES] = {
        [DETOURS] = board->detours,
        [AT_HOME] = count(board->home),
        [BURIED] = count(columns.buried),
        [DEPTHS_SQUARED] = depths_squared,
        [DEEP_COLUMNS] = count(leading),
        [NEARLY_CLEAR] = nearly_clear,
        [BLOCKED] = count(columns.blocked),
        [BLOCKED_PACKETS] = count(columns.blocked_heads),
        [BLOCKING_CARDS] = count(columns.blocking),
        [BLOCKED_WITH_PARKED_PARENT] = count(must_move & parked >> SUITS),
        [BLOCKED_MOVABLE] = count(columns.blocked_heads & placeable),
        [BLOCKED_WITH_BLOCKED_PARENT] = count(must_move & must_move >> SUITS),
        [WANTED_COVER] = cover(layout, board, columns.buried & needed),
        [FOLLOWING_COVER] = cover(layout, board, waiting & ~later_than(waiting)),
        [PARKED] = count(parked),
        [FLIPPERS_FULL] = count(parked) == FLIPPERS,
        [PARKED_PLACEABLE] = count(parked & placeable),
        [PARKED_OPENERS] = count(parked & openers),
        [OPENERS_BURIED] = count(columns.buried & openers),
        [OPENERS_LEADING] = count(leading & openers),
        [OPENERS_SETTLED] = count(columns.bottoms & openers),
        [OPENER_CAN_MOVE] = leading & openers && count(columns.tops) < COLUMNS,
        [PLACEABLE_BURIED] = count(columns.buried & placeable),
        [PLACEABLE_NEXT] = count(columns.next & placeable),
        [WANTED_NEXT] = count(columns.next & needed),
        [PARENT_NEXT] = count(leading & columns.next >> SUITS),
    };
    return (Rating){weigh(features, FEATURES, weights), board->detours + features[BLOCKED_PACKETS]};
}

const BeamOps PENGUIN_BEAM = {
    .steps = penguin_steps,
    .settle = penguin_settle,
    .take = penguin_take,
    .rate = rate,
    .weights = PENGUIN_WEIGHTS,
    .features = FEATURES,
    .out_of_reach_at_deal = 42,
    .nodes_per_width = 165,
};
