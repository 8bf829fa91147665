/* Klondike moves on a Board. */
#include "steps.h"

void klondike_settle(const Layout *layout, Board *board, Line *line) {
    for (Cards before = ~board->home; before != board->home;) {
        before = board->home;
        Cards safe = safe_to_send(board->home);
        for (int column = 0; column < COLUMNS; column++)
            if (safe & only(board->top[column]))
                send_home(layout, board, board->top[column], column, line);
        /* In Draw 3, taking a card changes which others can be reached. */
        if (layout->game->draw == 1 && safe & only(board->talon.top))
            send_home(layout, board, board->talon.top, SPARE, line);
    }
}

void klondike_take(const Layout *layout, Board *board, Step step, Line *line) {
    make_step(layout, board, step, line);
    klondike_settle(layout, board, line);
}

/* A run is split only to send the uncovered card home, and a card comes down from home
 * only to be the parent of a card that has none. */
int klondike_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]) {
    Targets targets = {.wanted = wanted(board->home), .next = steps};
    Cards kings = HIGHEST_RANK, homeless = board->talon.stock | board->talon.waste | board->home;
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = board->run[column];
        targets.takes[column] = run ? children(run & -run) : kings;
        targets.placeable |= targets.takes[column];
        if (!run) kings = 0;
    }
    for (int from = 0; from < COLUMNS; from++) {
        Cards run = board->run[from];
        if (!run) continue;
        if (targets.wanted & run & -run) *targets.next++ = step_of(lowest(run), from, HOME, 0);
        Cards base = only(highest(run)) & (board->depth[from] ? DECK : ~HIGHEST_RANK);
        offer_columns(&targets, base | (run & children(run & targets.wanted)), from, 0);
        homeless |= base;
    }
    offer_talon(&targets, layout, &board->talon);
    Cards tops = board->home & ~(board->home >> SUITS) & targets.placeable;
    for (; tops; tops &= tops - 1)
        if (children(tops & -tops) & homeless & ~targets.placeable)
            offer_columns(&targets, tops & -tops, HOME, 0);
    return (int)(targets.next - steps);
}
