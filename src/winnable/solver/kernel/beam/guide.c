#include "guide.h"

#include "core/rules.h"

/* The cards that are buried or in the talon. */
static Cards out_of_reach(const Layout *layout, const Board *board) {
    Cards cards = board->talon.stock | board->talon.waste;
    for (int column = 0; column < MAX_COLUMNS; column++)
        cards |= layout->buried[column][board->depth[column]].cards;
    return cards;
}

void guide_along(Guide *guide, const Position *start, const Line *line, int pull) {
    guide->pull = pull;
    Position position = *start;
    int stage = CARDS;
    for (uint32_t i = 0;; play(&position, line->moves[i++])) {
        if (i && is_draw(line->moves[i - 1])) continue;
        Layout layout;
        Board board;
        lay_out(&layout, &board, &position);
        Cards held = out_of_reach(&layout, &board);
        while (stage > count(held)) {
            guide->out_of_reach[--stage] = held;
            guide->home[stage] = board.home;
        }
        guide->home[stage] = board.home;
        for (int earlier = stage; earlier < CARDS; earlier++) guide->home[earlier] &= board.home;
        if (i == line->count) return;
    }
}

int straying(const Guide *guide, const Layout *layout, const Board *board) {
    Cards held = out_of_reach(layout, board);
    int freed_early = count(guide->out_of_reach[count(held)] & ~held);
    int home_early = count(board->home & ~guide->home[count(held)]);
    int distance = 2 * freed_early + home_early;
    return guide->pull * distance * (distance + 2) / 8;
}
