#include "state.h"

#include "estimate.h"

static void read_column(State *state, Deal *deal, const Board *board, int column) {
    const Buried *buried = deal->layout.buried[column];
    Level *levels = deal->levels[column];
    int depth = board->depth[column];
    Cards run = board->run[column];
    levels[0] = (Level){0};
    for (int level = 1; level <= depth; level++) {
        Cards head = level < depth ? only(buried[level + 1].top) : head_of(run);
        int burden = levels[level - 1].burden + weigh(lowest(head), buried[level].cards);
        levels[level] = (Level){head, buried[level].run, (uint16_t)burden};
    }
    state->run[column] = run;
    state->depth[column] = (uint8_t)depth;
    state->top[column] = board->top[column];
    state->buried |= buried[depth].cards;
    state->tops |= last_of(run);
    state->leading |= levels[depth].head;
    state->bottoms |= depth ? 0 : head_of(run);
    state->settled |= depth ? 0 : run;
    state->empty_columns += !run;
    state->burden += levels[depth].burden;
}

void freecell_read_state(State *state, Deal *deal, const Position *position) {
    Board board;
    lay_out(&deal->layout, &board, position);
    *state = (State){.home = board.home, .cells = board.cells};
    state->free_cells = (uint8_t)(CELLS - count(board.cells));
    for (int column = 0; column < COLUMNS; column++) read_column(state, deal, &board, column);
}

bool freecell_same_state(const State *one, const State *other) {
    if (one->tops != other->tops || one->cells != other->cells || one->home != other->home ||
        one->buried != other->buried)
        return false;
    /* A run that lies on buried cards has the same head, and so the same column, in both. */
    for (int column = 0; column < COLUMNS; column++)
        if (one->run[column] && one->run[column] != other->run[column_of(other, one->top[column])])
            return false;
    return true;
}
