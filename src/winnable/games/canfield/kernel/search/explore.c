#include "explore.h"

#include "easier.h"

static Outcome decide(Explorer *explorer, Board *board, Plays failed, int depth);

/* Tells whether the play needed links. */
static inline bool make(Board *board, const Deal *deal, Play play) {
    if (board->front != REAL) return make_easier_play(board, deal, play);
    make_play(board, deal, play);
    return false;
}

/* Decides the board in the next easier game, which probes it in the next, and so on. */
static inline Outcome probe(Explorer *explorer, const Board *board, int depth) {
    uint64_t fronts = explorer->probed & (only(board->front) - 1);
    if (!fronts || !board->reserve) return WINS;
    Board easier = easier_board(*board, &explorer->deal, last_index(fronts));
    return decide(explorer, &easier, (Plays){0}, depth);
}

/* SKIP_REPEATS. A *raise* sends a placed card home while the reserve lasts. Any other play that
 * has `failed` before a raise fails after it too: made first, it gives a board that can play into
 * the other, as entry.h shows. That does not hold if it took links, which the raise might spare. */
static inline Outcome try_plays(Explorer *explorer, const Board *board, Plays failed, int depth) {
    const Deal *deal = &explorer->deal;
    Plays plays = board->front == REAL ? real_plays(board, deal) : easier_plays(board, deal);
    plays = (Plays){plays.home & ~failed.home, plays.column & ~failed.column};
    bool skips = board->reserve && deal->rules & SKIP_REPEATS;
    while (plays.home | plays.column) {
        Play play = take_best(&explorer->order, &plays, board);
        bool raises = !(only(play.spot) & (board->talon.cards | keys_of(board)));
        Board child = *board;
        bool took_links = make(&child, deal, play);
        if (board->front == REAL) explorer->path[depth] = play;
        Outcome outcome = decide(explorer, &child, raises ? failed : (Plays){0}, depth + 1);
        if (outcome != LOSES) return outcome;
        if (skips && !raises && !took_links)
            *(play.goes_home ? &failed.home : &failed.column) |= only(play.spot);
    }
    return LOSES;
}

static Outcome decide(Explorer *explorer, Board *board, Plays failed, int depth) {
    const Deal *deal = &explorer->deal;
    TranspositionTable *table = &explorer->transpositions;
    for (Cards forced; (forced = forced_home(board, deal));) {
        if (forced & keys_of(board)) failed = (Plays){0};
        make(board, deal, (Play){lowest(forced), true});
    }
    bool is_real = board->front == REAL;
    if (is_real ? is_as_good_as_won(board) : !board->reserve) {
        explorer->path_length = depth;
        return WINS;
    }
    explorer->boards++;
    Entry entry = entry_of(board, deal);
    if (table_has(table, entry)) return LOSES;
    if (!is_real && table_has(table, as_won(entry))) return WINS;

    Outcome outcome = probe(explorer, board, depth);
    if (outcome != WINS) return outcome;
    outcome = try_plays(explorer, board, failed, depth);
    if (outcome == WINS && !is_real) table_add(table, as_won(entry));
    if (outcome != LOSES) return outcome;
    table_add(table, entry);
    return explorer->boards >= explorer->limit || table->full ? UNDECIDED : LOSES;
}

Outcome canfield_explore(Explorer *explorer, Board board) {
    return decide(explorer, &board, (Plays){0}, 0);
}
