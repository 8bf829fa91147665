/* What the search for short lines needs of a game: its steps, and how to score a board. */
#ifndef WINNABLE_BEAM_OPS_H
#define WINNABLE_BEAM_OPS_H

#include "score.h"

typedef struct BeamOps {
    /* Lists the steps worth trying, and returns how many there are. */
    int (*steps)(const Layout *layout, const Board *board, Step steps[MAX_STEPS]);
    /* Sends home the cards that are safe there. `line` gets the moves, unless it is NULL. */
    void (*settle)(const Layout *layout, Board *board, Line *line);
    /* Makes a step and then settles. `line` gets the moves, without taps. */
    void (*take)(const Layout *layout, Board *board, Step step, Line *line);
    /* Counts the board's features, and gives them to `weigh`. */
    Rating (*rate)(const Layout *layout, const Board *board, const Weights *weights);

    const int16_t (*weights)[STAGES]; /* for each feature */
    uint8_t features;
    uint8_t out_of_reach_at_deal; /* the cards buried or in the talon, which set the stage */
    uint16_t nodes_per_width;     /* what a beam from a deal spends for each unit of its width */
    uint8_t least_pilot;          /* a narrower beam dies too often for that to show a trap */

    /* Whether a run counts by its head alone. Where a card has two parents, boards that differ
     * only in which it lies on would waste the beam's width. */
    bool run_is_its_head;
} BeamOps;

#endif
