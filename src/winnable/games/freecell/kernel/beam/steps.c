/* FreeCell moves on a Board. A run descends, so its top card is its lowest slot. */
#include "steps.h"

/* A card that can go home nearly always should, so a step sends them all. Its careful variant
 * sends only the safe ones, and leaves the rest to steps of their own. */
enum { EAGER, CAREFUL };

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

static void go_home(const Layout *layout, Board *board, int variant, Line *line) {
    for (Cards before = ~board->home; before != board->home;) {
        before = board->home;
        Cards safe = variant == EAGER ? wanted(before) : safe_for_home(before);
        for (Cards parked = safe & board->cells; parked; parked &= parked - 1)
            send_home(layout, board, lowest(parked), SPARE, line);
        for (int column = 0; column < COLUMNS; column++)
            if (safe & only(board->top[column]))
                send_home(layout, board, board->top[column], column, line);
    }
}

void freecell_settle(const Layout *layout, Board *board, Line *line) {
    go_home(layout, board, CAREFUL, line);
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
    go_home(layout, board, step.variant, line);
}

static Step *offer(Step *next, Cards cards, int from, int to) {
    for (; cards; cards &= cards - 1) *next++ = step_of(lowest(cards), from, to, EAGER);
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
    Cards worthy = head_of(fitting) | (fitting & children_of(run & wanted(board->home)));
    return board->depth[from] ? worthy : worthy & ~head_of(run);
}

/* The cards soon wanted at home that could hold a parked card, or one that has to move. */
static Cards worth_keeping(const Layout *layout, const Board *board) {
    Columns columns = {0};
    for (int column = 0; column < COLUMNS; column++)
        survey_column(&columns, layout, board, column, head_of(board->run[column]));
    Cards needed = wanted(board->home), soon = needed | needed << SUITS;
    Cards children = board->cells | columns.blocked | columns.blocked_heads;
    return parents_of(children) & soon & ~safe_for_home(board->home);
}

static Cards uncovered_by(const Layout *layout, const Board *board, Step step) {
    if (step.from == SPARE) return 0;
    Cards rest = board->run[step.from] & -(2 * only(step.slot));
    return rest ? rest & -rest : only(layout->buried[step.from][board->depth[step.from]].top);
}

/* Adds the careful variant of each step that might send home a card worth keeping. */
static Step *offer_careful(const Layout *layout, const Board *board, Cards tops, Step *steps,
                           Step *end) {
    Cards keep = worth_keeping(layout, board), needed = wanted(board->home);
    Step *next = end;
    for (const Step *step = steps; keep && step < end; step++) {
        Cards exposed = tops | board->cells | uncovered_by(layout, board, *step);
        if (exposed & needed && exposed & keep)
            *next++ = step_of(step->slot, step->from, step->to, CAREFUL);
    }
    return next;
}

/* The most steps that go home, to a cell, to a parent, and to an empty column. */
_Static_assert(2 * (SUITS + COLUMNS + 2 * COLUMNS + (CELLS + COLUMNS + SUITS)) <= MAX_STEPS,
               "every step must fit, with its careful variant");

int freecell_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]) {
    Cards tops = 0, needed = wanted(board->home);
    int free_cells = CELLS - count(board->cells), empty_columns = count_empty_columns(board);
    int empty = 0;
    for (int column = COLUMNS; column--;) {
        if (board->run[column]) tops |= only(board->top[column]);
        else empty = column;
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
    return (int)(offer_careful(layout, board, tops, steps, next) - steps);
}
