/* Moves on a Board, for games with a stock whose columns build down in alternating colours. */
#ifndef WINNABLE_BEAM_ALTERNATING_H
#define WINNABLE_BEAM_ALTERNATING_H

#include "talon.h"

/* The cards that may lie on one of `parents` in a column. */
static inline Cards children(Cards parents) {
    Cards either = parents | parents >> 1;
    return 3 * ((either & FIRST_LANE) >> 2 | (either & FIRST_LANE << 2) >> 6);
}

/* Cards that no other will need as a parent: by the time one of their children could lie
 * on them, it can go home, and so can its own children. */
static inline Cards safe_to_send(Cards home) {
    Cards both = home & home >> 1;
    Cards opposite = 3 * ((both & FIRST_LANE) << 2 | (both >> 2 & FIRST_LANE));
    Cards own = 3 * (both & 5 * FIRST_LANE);
    Cards needless = opposite << 4 | ((opposite << 8) & (own << 12 | 0xFFF)) | 0xFF;
    return wanted(home) & needless;
}

static inline void lift_from(const Layout *layout, Board *board, int column, Cards cards) {
    lift(layout, board, column, cards, lowest((board->run[column] ^ cards) | only(NO_SLOT)));
}

static inline void send_home(const Layout *layout, Board *board, int slot, int from, Line *line) {
    if (from == SPARE) take_from_talon(layout, &board->talon, slot);
    else lift_from(layout, board, from, only(slot));
    board->home |= only(slot);
    note_move(layout, line, slot, HOME);
}

static inline void build(const Layout *layout, Board *board, Step step, Line *line) {
    Cards cards = only(step.slot);
    if (step.from == SPARE) {
        take_from_talon(layout, &board->talon, step.slot);
    } else if (step.from == HOME) {
        board->home ^= cards;
        board->detours++; /* it has to go home again */
    } else {
        cards = board->run[step.from] & (2 * cards - 1);
        lift_from(layout, board, step.from, cards);
    }
    board->run[step.to] |= cards;
    board->top[step.to] = (uint8_t)lowest(cards);
    board->detours++;
    note_move(layout, line, step.slot, step.to);
}

/* A step that splits a run also sends home the card that it uncovers. */
static inline void make_step(const Layout *layout, Board *board, Step step, Line *line) {
    board->detours += step.taps;
    if (step.to == HOME) {
        send_home(layout, board, step.slot, step.from, line);
    } else {
        bool splits = is_column(step.from) && step.slot != highest(board->run[step.from]);
        build(layout, board, step, line);
        if (splits) send_home(layout, board, board->top[step.from], step.from, line);
    }
}

#endif
