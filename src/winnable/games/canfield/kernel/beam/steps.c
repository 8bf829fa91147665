/* Canfield moves on a Board. */
#include "steps.h"

/* The refill is part of the move that empties a column, so it is no detour. */
static void refill(const Layout *layout, Board *board, int column) {
    if (column >= COLUMNS || board->run[column] || !board->run[RESERVE_COLUMN]) return;
    board->run[column] = board->run[RESERVE_COLUMN];
    board->top[column] = board->top[RESERVE_COLUMN];
    lift_from(layout, board, RESERVE_COLUMN, board->run[column]);
}

void canfield_settle(const Layout *layout, Board *board, Line *line) {
    Cards safe = safe_to_send(board->home);
    for (int from = 0; from <= RESERVE_COLUMN;) {
        if (safe & only(board->top[from])) {
            send_home(layout, board, board->top[from], from, line);
            refill(layout, board, from);
            safe = safe_to_send(board->home);
            from = 0;
        } else {
            from++;
        }
    }
}

void canfield_take(const Layout *layout, Board *board, Step step, Line *line) {
    make_step(layout, board, step, line);
    refill(layout, board, step.from);
    canfield_settle(layout, board, line);
}

/* A column moves whole only onto a parent, and is split only to send the uncovered card home. */
int canfield_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]) {
    Targets targets = {.wanted = wanted(board->home), .next = steps};
    int space = -1;
    for (int to = COLUMNS; to--;) {
        if (!board->run[to]) space = to;
        targets.placeable |= targets.takes[to] = children(only(board->top[to]) & DECK);
    }
    Cards splits[RESERVE_COLUMN + 1] = {0};
    for (int from = 0; from <= RESERVE_COLUMN; from++) {
        Cards run = board->run[from];
        if (!run) continue;
        if (targets.wanted & only(board->top[from]))
            *targets.next++ = step_of(board->top[from], from, HOME, 0);
        offer_columns(&targets, only(highest(run)), from, 0);
        splits[from] = run & children(run & targets.wanted);
    }
    if (space >= 0) targets.placeable = targets.takes[space] = DECK;
    for (int from = 0; from < COLUMNS; from++) offer_columns(&targets, splits[from], from, 0);
    offer_talon(&targets, layout, &board->talon);
    return (int)(targets.next - steps);
}
