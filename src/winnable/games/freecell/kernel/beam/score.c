/* How promising a FreeCell board looks to the search for short lines. */
#include "beam/ops.h"
#include "steps.h"

enum {
    DETOURS, AT_HOME, BURIED, BLOCKED_RUNS, WANTED_COVER, PARKED, EMPTY_COLUMNS,
    FEATURES
};

static const int16_t FREECELL_WEIGHTS[FEATURES][STAGES] = {
    [DETOURS] = {120, 140, 200},
    [AT_HOME] = {-10, -10, -10},
    [BURIED] = {50, 40, 30},
    [BLOCKED_RUNS] = {70, 90, 160},
    [WANTED_COVER] = {15, 10, 10},
    [PARKED] = {90, 60, 20},
    [EMPTY_COLUMNS] = {-100, -80, -30},
};

static Rating rate(const Layout *layout, const Board *board, const Weights *weights) {
    Columns columns = {0};
    int blocked_runs = 0;
    for (int column = 0; column < COLUMNS; column++) {
        Cards head = board->run[column] ? only(highest(board->run[column])) : 0;
        survey_column(&columns, layout, board, column, head);
        blocked_runs += layout->buried[column][board->depth[column]].blocked_runs;
    }
    int features[FEATURES] = {
        [DETOURS] = board->detours,
        [AT_HOME] = count(board->home),
        [BURIED] = count(columns.buried),
        [BLOCKED_RUNS] = blocked_runs + count(columns.blocked_heads),
        [WANTED_COVER] = cover(layout, board, columns.buried & wanted(board->home)),
        [PARKED] = count(board->cells),
        [EMPTY_COLUMNS] = COLUMNS - count(columns.tops),
    };
    return (Rating){weigh(features, FEATURES, weights), board->detours + features[BLOCKED_RUNS]};
}

const BeamOps FREECELL_BEAM = {
    .steps = freecell_steps,
    .settle = freecell_settle,
    .take = freecell_take,
    .rate = rate,
    .weights = FREECELL_WEIGHTS,
    .features = FEATURES,
    .out_of_reach_at_deal = 44,
    .nodes_per_width = 400,
};
