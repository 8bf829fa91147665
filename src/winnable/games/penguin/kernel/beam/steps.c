/* Penguin moves on a Board. Packets move whole, or split at the beak. */
#include "steps.h"

static void lift_card(const Layout *layout, Board *board, int slot, int from) {
    if (from == SPARE) board->cells ^= only(slot);
    else lift(layout, board, from, only(slot), (slot + SUITS) % CARDS);
}

static void send_home(const Layout *layout, Board *board, int slot, int from, Line *line) {
    lift_card(layout, board, slot, from);
    board->home |= only(slot);
    note_move(layout, line, slot, HOME);
}

/* Only the beak can be of use as a parent once the foundation wants it. */
void penguin_settle(const Layout *layout, Board *board, Line *line) {
    for (Cards before = ~board->home; before != board->home;) {
        before = board->home;
        Cards safe = wanted(board->home) & ~layout->base;
        for (int column = 0; column < COLUMNS; column++)
            if (safe & only(board->top[column]))
                send_home(layout, board, board->top[column], column, line);
        for (Cards parked = safe & board->cells; parked; parked &= parked - 1)
            send_home(layout, board, lowest(parked), SPARE, line);
    }
}

static void build(const Layout *layout, Board *board, Step step) {
    Cards cards = only(step.slot);
    int top = step.slot;
    if (step.from == SPARE) {
        board->cells ^= cards;
    } else {
        top = board->top[step.from];
        cards = board->run[step.from];
        if (step.slot != penguin_head(board, step.from)) cards &= -only(top);
        lift(layout, board, step.from, cards, lowest(layout->base));
    }
    board->run[step.to] |= cards;
    board->top[step.to] = (uint8_t)top;
}

void penguin_take(const Layout *layout, Board *board, Step step, Line *line) {
    if (step.to == HOME) {
        send_home(layout, board, step.slot, step.from, line);
    } else {
        if (step.to == SPARE) {
            lift_card(layout, board, step.slot, step.from);
            board->cells |= only(step.slot);
        } else {
            build(layout, board, step);
        }
        board->detours++;
        note_move(layout, line, step.slot, step.to);
    }
    penguin_settle(layout, board, line);
}

static Step *offer_columns(Step *next, const Cards takes[COLUMNS], Cards cards, int from) {
    for (; cards; cards &= cards - 1)
        for (int to = 0; to < COLUMNS; to++)
            if (to != from && takes[to] & cards & -cards)
                *next++ = step_of(lowest(cards), from, to, 0);
    return next;
}

int penguin_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]) {
    Cards takes[COLUMNS], placeable = 0, openers = HIGHEST_RANK;
    for (int column = 0; column < COLUMNS; column++) {
        takes[column] = board->run[column] ? penguin_children(only(board->top[column])) : openers;
        placeable |= takes[column];
        if (!board->run[column]) openers = 0;
    }
    Step *next = offer_columns(steps, takes, board->cells & placeable, SPARE);
    if (board->cells & layout->base) *next++ = step_of(lowest(layout->base), SPARE, HOME, 0);
    for (int from = 0; from < COLUMNS; from++) {
        if (!board->run[from]) continue;
        int top = board->top[from];
        Cards head = only(penguin_head(board, from));
        Cards leaders = head | (board->run[from] & HIGHEST_RANK);
        if (!board->depth[from] && !(head & penguin_children(layout->base)))
            leaders &= ~(head & HIGHEST_RANK); /* it would only hop to another empty column */
        next = offer_columns(next, takes, leaders & placeable, from);
        if (only(top) == layout->base) *next++ = step_of(top, from, HOME, 0);
        if (count(board->cells) < FLIPPERS) *next++ = step_of(top, from, SPARE, 0);
    }
    return (int)(next - steps);
}
