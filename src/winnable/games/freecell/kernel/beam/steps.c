/* FreeCell moves on a Board. A run descends, so its top card is its lowest slot. */
#include "steps.h"

/* Takes the card in `slot` from its place, with all that lies on it, and returns those cards. */
static Cards pick_up(const Layout *layout, Board *board, int slot, int from) {
    if (from == SPARE) {
        board->cells ^= only(slot);
        return only(slot);
    }
    Cards cards = board->run[from] & (2 * only(slot) - 1);
    lift(layout, board, from, cards, lowest((board->run[from] ^ cards) | only(NO_SLOT)));
    return cards;
}

static void send_home(const Layout *layout, Board *board, int slot, int from, Line *line) {
    board->home |= pick_up(layout, board, slot, from);
    note_move(layout, line, slot, HOME);
}

void freecell_settle(const Layout *layout, Board *board, Line *line) {
    for (Cards before = ~board->home; before != board->home;) {
        before = board->home;
        Cards safe = safe_for_home(before);
        for (Cards parked = safe & board->cells; parked; parked &= parked - 1)
            send_home(layout, board, lowest(parked), SPARE, line);
        for (int column = 0; column < COLUMNS; column++)
            if (safe & only(board->top[column]))
                send_home(layout, board, board->top[column], column, line);
    }
}

void freecell_take(const Layout *layout, Board *board, Step step, Line *line) {
    Cards cards = pick_up(layout, board, step.slot, step.from);
    if (step.to == HOME) {
        board->home |= cards;
    } else if (step.to == SPARE) {
        board->cells |= cards;
    } else {
        board->run[step.to] |= cards;
        board->top[step.to] = (uint8_t)lowest(cards);
    }
    board->detours += step.to != HOME;
    note_move(layout, line, step.slot, step.to);
    freecell_settle(layout, board, line);
}

static Step *offer(Step *next, Cards cards, int from, int to) {
    for (; cards; cards &= cards - 1) *next++ = step_of(lowest(cards), from, to, 0);
    return next;
}

static Step *offer_parents(Step *next, const Board *board, Cards cards, int from) {
    for (int to = 0; cards && to < COLUMNS; to++)
        next = offer(next, cards & children_of(only(board->top[to]) & DECK), from, to);
    return next;
}

/* An empty column gets as much of a run as fits, or the part above a card that can go home. */
static Cards worth_a_column(const Board *board, int from, int length) {
    Cards fitting = leaders(board, from, length), run = board->run[from];
    Cards worthy = only(highest(fitting)) | (fitting & children_of(run & wanted(board->home)));
    return board->depth[from] ? worthy : worthy & ~only(highest(run));
}

/* At most 4 steps go home, 8 to a cell, 16 to a parent, and 4 + 7 + 4 to an empty column. */
int freecell_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]) {
    (void)layout;
    Cards tops = 0, needed = wanted(board->home);
    int free_cells = CELLS - count(board->cells), empty_columns = 0, empty = 0;
    for (int column = COLUMNS; column--;) {
        tops |= only(board->top[column]) & DECK;
        if (board->run[column]) continue;
        empty_columns++;
        empty = column;
    }
    Cards placeable = children_of(tops);
    Step *next = offer(steps, board->cells & needed, SPARE, HOME);
    next = offer_parents(next, board, board->cells & placeable, SPARE);
    if (empty_columns) next = offer(next, board->cells, SPARE, empty);
    for (int from = 0; from < COLUMNS; from++) {
        if (!board->run[from]) continue;
        Cards top = only(board->top[from]);
        Cards movable = leaders(board, from, longest_run(free_cells, empty_columns));
        next = offer(next, top & needed, from, HOME);
        next = offer_parents(next, board, movable & placeable, from);
        if (empty_columns) {
            int length = longest_run(free_cells, empty_columns - 1);
            next = offer(next, worth_a_column(board, from, length), from, empty);
        }
        if (free_cells) next = offer(next, top, from, SPARE);
    }
    return (int)(next - steps);
}
