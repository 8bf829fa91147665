/* Klondike moves on a Board. Any card that the stock can show is played in one step. */
#include "steps.h"

static void take_from_talon(const Layout *layout, Talon *talon, int slot) {
    uint32_t left = talon->left;
    for (talon->drawn = 0; layout->talon[lowest(left)] != slot; left &= left - 1) talon->drawn++;
    talon->left ^= left & -left;
    survey_talon(layout, talon);
}

/* Cards that no other will need as a parent: by the time one of their children could lie
 * on them, it can go home, and so can its own children. */
static Cards safe_to_send(Cards home) {
    Cards both = home & home >> 1;
    Cards opposite = 3 * ((both & FIRST_LANE) << 2 | (both >> 2 & FIRST_LANE));
    Cards own = 3 * (both & 5 * FIRST_LANE);
    Cards needless = opposite << 4 | ((opposite << 8) & (own << 12 | 0xFFF)) | 0xFF;
    return wanted(home) & needless;
}

static void lift_from(const Layout *layout, Board *board, int column, Cards cards) {
    lift(layout, board, column, cards, lowest((board->run[column] ^ cards) | only(NO_SLOT)));
}

static void send_home(const Layout *layout, Board *board, int slot, int from, Line *line) {
    if (from == SPARE) take_from_talon(layout, &board->talon, slot);
    else lift_from(layout, board, from, only(slot));
    board->home |= only(slot);
    note_move(layout, line, slot, HOME);
}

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

static void build(const Layout *layout, Board *board, Step step, Line *line) {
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

void klondike_take(const Layout *layout, Board *board, Step step, Line *line) {
    board->detours += step.taps;
    if (step.to == HOME) {
        send_home(layout, board, step.slot, step.from, line);
    } else {
        bool splits = step.from < COLUMNS && step.slot != highest(board->run[step.from]);
        build(layout, board, step, line);
        if (splits) send_home(layout, board, board->top[step.from], step.from, line);
    }
    klondike_settle(layout, board, line);
}

typedef struct {
    Cards takes[COLUMNS], placeable, wanted;
    Step *next;
} Targets;

static void offer_columns(Targets *targets, Cards cards, int from, int taps) {
    for (cards &= targets->placeable; cards; cards &= cards - 1)
        for (int to = 0; to < COLUMNS; to++)
            if (targets->takes[to] & cards & -cards)
                *targets->next++ = step_of(lowest(cards), from, to, taps);
}

static void offer_talon(Targets *targets, const Layout *layout, const Talon *talon) {
    int draw = layout->game->draw == 3 ? 3 : 1; /* spelt out, to spare a division */
    Cards shown = draw == 3 ? talon->this_pass | talon->next_pass : DECK;
    Cards this_pass = draw == 3 ? talon->this_pass : talon->stock | only(talon->top);
    Cards useful = shown & (targets->placeable | targets->wanted);
    int to_turn = (count(talon->stock) + draw - 1) / draw + 1, place = 0;
    for (uint32_t left = talon->left; left; left &= left - 1) {
        int slot = layout->talon[lowest(left)];
        place++;
        if (!(useful & only(slot))) continue;
        bool turns = !(this_pass & only(slot));
        int cards = turns ? place : place - talon->drawn;
        int taps = (turns ? to_turn : 0) + (draw == 3 ? (cards + 2) / 3 : cards);
        if (targets->wanted & only(slot)) *targets->next++ = step_of(slot, SPARE, HOME, taps);
        offer_columns(targets, only(slot), SPARE, taps);
    }
}

/* A run is split only to send the uncovered card home, and a card comes down from home
 * only to be the parent of a card that has none. */
int klondike_steps(const Layout *layout, const Board *board, Step steps[MAX_STEPS]) {
    Targets targets = {.wanted = wanted(board->home), .next = steps};
    Cards kings = HIGHEST_RANK, homeless = board->talon.stock | board->talon.waste | board->home;
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = board->run[column];
        targets.takes[column] = run ? klondike_children(run & -run) : kings;
        targets.placeable |= targets.takes[column];
        if (!run) kings = 0;
    }
    for (int from = 0; from < COLUMNS; from++) {
        Cards run = board->run[from];
        if (!run) continue;
        if (targets.wanted & run & -run) *targets.next++ = step_of(lowest(run), from, HOME, 0);
        Cards base = only(highest(run)) & (board->depth[from] ? DECK : ~HIGHEST_RANK);
        offer_columns(&targets, base | (run & klondike_children(run & targets.wanted)), from, 0);
        homeless |= base;
    }
    offer_talon(&targets, layout, &board->talon);
    Cards tops = board->home & ~(board->home >> SUITS) & targets.placeable;
    for (; tops; tops &= tops - 1)
        if (klondike_children(tops & -tops) & homeless & ~targets.placeable)
            offer_columns(&targets, tops & -tops, HOME, 0);
    return (int)(targets.next - steps);
}
