#include "explore.h"

static Outcome mark_lost(Explorer *explorer, const Board *board) {
    table_add(&explorer->transpositions, most_entry(board, &explorer->deal));
    return explorer->boards >= explorer->limit || explorer->transpositions.full ? UNDECIDED : LOSES;
}

/* With no level to stand for the rest, a plateau would be listed again from each of them. */
static void mark_all_levels(Explorer *explorer, Board board) {
    Moves *moves = &explorer->moves;
    uint32_t play_count = moves->play_count;
    list_plays(moves, &explorer->deal, &board);
    moves->play_count = play_count;
    for (const Level *level = moves->levels; level < moves->levels + moves->level_count; level++) {
        cross_to(&board, &explorer->deal, level->home, level->heights);
        mark_lost(explorer, &board);
    }
}

static Outcome decide(Explorer *explorer, Board *board, int depth);

/* Decides the board in the next easier game, which probes it in the next, and so on. */
static inline Outcome probe(Explorer *explorer, const Board *board, int depth) {
    uint32_t fronts = explorer->probed & ((1u << board->front) - 1);
    if (!fronts) return WINS;
    Board easier = easier_board(*board, &explorer->deal, last_index(fronts));
    return decide(explorer, &easier, depth);
}

static inline Outcome try_plays(Explorer *explorer, const Board *board, int depth) {
    Moves *moves = &explorer->moves;
    uint32_t base = moves->play_count;
    list_plays(moves, &explorer->deal, board);
    if (moves->overflowed) return UNDECIDED;
    explorer->boards += moves->level_count;
    Outcome outcome = LOSES;
    while (outcome == LOSES && moves->play_count > base) {
        Board child = *board;
        explorer->path[depth] = take_best(&explorer->order, moves, base, board);
        make_play(&child, &explorer->deal, &explorer->path[depth]);
        outcome = decide(explorer, &child, depth + 1);
    }
    moves->play_count = base;
    return outcome;
}

static Outcome decide(Explorer *explorer, Board *board, int depth) {
    const Deal *deal = &explorer->deal;
    TranspositionTable *table = &explorer->transpositions;
    settle(board, deal);
    if (is_as_good_as_won(board)) {
        explorer->path_length = depth;
        return WINS;
    }
    if (deal->rules & RELAX_COLUMNS &&
        depths_outcome(&explorer->depth_game, deal, &board->columns) == LOSES)
        return LOSES;
    Entry least = least_entry(board);
    if (table_has(table, least)) return LOSES;
    /* A probe needs no path, so it may stop at a known win. */
    bool is_probe = board->front != explorer->front;
    if (is_probe && table_has(table, as_won(most_entry(board, deal)))) return WINS;

    Outcome outcome = probe(explorer, board, depth);
    if (outcome != WINS) return outcome;
    outcome = try_plays(explorer, board, depth);
    if (outcome == WINS && board->front != REAL) table_add(table, as_won(least));
    if (outcome != LOSES) return outcome;
    if (!(deal->rules & RAISE_HOMES)) mark_all_levels(explorer, *board);
    return mark_lost(explorer, board);
}

Outcome explore(Explorer *explorer, Board board) {
    explorer->front = board.front;
    return decide(explorer, &board, 0);
}
