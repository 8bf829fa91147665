/* How promising a FreeCell board looks to the search for short lines. */
#include "beam/ops.h"
#include "steps.h"

/* A parked card is in a cell, and a placeable one fits on the top card of a column. A run is
 * stranded if it lies above a card of lower rank, whatever the suit. */
enum {
    DETOURS, AT_HOME, RANKS_LEFT, BURIED, BURIED_RANKS, DEPTHS_SQUARED, DEEP_COLUMNS, NEARLY_CLEAR,
    BLOCKED_RUNS, BLOCKED_HEADS, BLOCKED_PLACEABLE, BLOCKED_WITHOUT_PARENT, BLOCKED_WITH_RUN_PARENT,
    STRANDED, STRANDED_CARDS, WANTED_COVER, FOLLOWING_COVER, HELD_BACK, PARKED, CELLS_FULL,
    PARKED_PLACEABLE, PARKED_WAIT, EMPTY_COLUMNS, BOTTOM_RANKS, MOVABLE, TOO_LONG, STUCK,
    PLACEABLE_NEXT, WANTED_NEXT, PARENT_NEXT,
    FEATURES
};

static const int16_t FREECELL_WEIGHTS[FEATURES][STAGES] = {
    [DETOURS] = {-82, -68, 8},
    [AT_HOME] = {-29, 2, -14},
    [RANKS_LEFT] = {12, 25, 8},
    [BURIED] = {125, 69, 23},
    [BURIED_RANKS] = {1, 3, 0},
    [DEPTHS_SQUARED] = {-10, -3, 0},
    [DEEP_COLUMNS] = {-106, -88, -38},
    [NEARLY_CLEAR] = {18, 14, 11},
    [BLOCKED_RUNS] = {39, 61, 201},
    [BLOCKED_HEADS] = {-20, -24, -96},
    [BLOCKED_PLACEABLE] = {10, -15, -16},
    [BLOCKED_WITHOUT_PARENT] = {2, 11, 12},
    [BLOCKED_WITH_RUN_PARENT] = {-16, -5, -9},
    [STRANDED] = {29, 11, 79},
    [STRANDED_CARDS] = {-15, 12, 6},
    [WANTED_COVER] = {35, 12, 4},
    [FOLLOWING_COVER] = {9, 4, -1},
    [HELD_BACK] = {5, 16, -37},
    [PARKED] = {94, 48, -43},
    [CELLS_FULL] = {23, 57, 47},
    [PARKED_PLACEABLE] = {26, -5, 20},
    [PARKED_WAIT] = {3, 5, -2},
    [EMPTY_COLUMNS] = {-235, -203, 39},
    [BOTTOM_RANKS] = {-11, -7, 2},
    [MOVABLE] = {-46, -32, 18},
    [TOO_LONG] = {14, 2, 65},
    [STUCK] = {66, 171, 106},
    [PLACEABLE_NEXT] = {-12, -5, 7},
    [WANTED_NEXT] = {-27, -42, -65},
    [PARENT_NEXT] = {-10, -5, 10},
};

/* Each mask holds the ranks that have one bit set, with the Ace as rank 0. */
static int sum_of_ranks(Cards cards) {
    return count(cards & 0x0F0F0F0F0F0F0) + 2 * count(cards & 0x0FF00FF00FF00) +
           4 * count(cards & 0xF0000FFFF0000) + 8 * count(cards & 0xFFFFF00000000);
}

/* How many cards of its suit must go home before each of these, in all. */
static int wait_for_home(Cards home, Cards cards) {
    int wait = 0;
    for (; cards; cards &= cards - 1)
        wait += count(FIRST_LANE << lowest(cards) % SUITS & (only(lowest(cards)) - 1) & ~home);
    return wait;
}

static Rating rate(const Layout *layout, const Board *board, const Weights *weights) {
    Columns columns = {0};
    Cards stranded = 0, fitting = 0, parked = board->cells;
    int buried_blocked_runs = 0, depths_squared = 0, nearly_clear = 0;
    int empty_columns = count_empty_columns(board);
    int length = longest_run(CELLS - count(parked), empty_columns);
    for (int column = 0; column < COLUMNS; column++) {
        const Buried *under = &layout->buried[column][board->depth[column]];
        Cards run = board->run[column], head = head_of(run);
        survey_column(&columns, layout, board, column, head);
        Cards higher = -only((lowest(under->cards | only(CARDS)) & -SUITS) + SUITS);
        stranded |= head & higher ? run : 0;
        fitting |= leaders(board, column, length);
        buried_blocked_runs += under->blocked_runs;
        depths_squared += board->depth[column] * board->depth[column];
        nearly_clear += board->depth[column] == 1;
    }
    Cards needed = wanted(board->home), placeable = children_of(columns.tops);
    Cards leading = columns.heads & ~columns.bottoms, waiting = columns.buried & ~needed;
    Cards must_move = columns.blocked | columns.blocked_heads;
    Cards in_columns = DECK & ~board->home & ~parked;
    Cards playable = ((columns.heads & fitting) | parked) & placeable;
    int features[FEATURES] = {
        [DETOURS] = board->detours,
        [AT_HOME] = count(board->home),
        [RANKS_LEFT] = RANKS - lowest(needed) / SUITS,
        [BURIED] = count(columns.buried),
        [BURIED_RANKS] = sum_of_ranks(columns.buried),
        [DEPTHS_SQUARED] = depths_squared,
        [DEEP_COLUMNS] = count(leading),
        [NEARLY_CLEAR] = nearly_clear,
        [BLOCKED_RUNS] = buried_blocked_runs + count(columns.blocked_heads),
        [BLOCKED_HEADS] = count(columns.blocked_heads),
        [BLOCKED_PLACEABLE] = count(must_move & placeable),
        [BLOCKED_WITHOUT_PARENT] = count(must_move & ~children_of(in_columns & ~must_move)),
        [BLOCKED_WITH_RUN_PARENT] = count(must_move & children_of(in_columns & ~columns.buried)),
        [STRANDED] = count(stranded & columns.heads),
        [STRANDED_CARDS] = count(stranded),
        [WANTED_COVER] = cover(layout, board, columns.buried & needed),
        [FOLLOWING_COVER] = cover(layout, board, waiting & ~later_than(waiting)),
        [HELD_BACK] = count(columns.tops & needed),
        [PARKED] = count(parked),
        [CELLS_FULL] = count(parked) == CELLS,
        [PARKED_PLACEABLE] = count(parked & placeable),
        [PARKED_WAIT] = wait_for_home(board->home, parked),
        [EMPTY_COLUMNS] = empty_columns,
        [BOTTOM_RANKS] = sum_of_ranks(columns.bottoms),
        [MOVABLE] = count(columns.heads & fitting & placeable),
        [TOO_LONG] = count(leading & ~fitting),
        [STUCK] = length == 1 && !playable,
        [PLACEABLE_NEXT] = count(columns.next & placeable),
        [WANTED_NEXT] = count(columns.next & needed),
        [PARENT_NEXT] = count((leading | parked) & children_of(columns.next)),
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
    .nodes_per_width = 440,
    .least_pilot = 40,
};
