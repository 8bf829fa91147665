#include "explore.h"

enum {
    PROBE_AFTER = 150,   /* boards spent below a real board before its easier version is tried */
    PREFETCH_FROM = 256, /* entries in the table */
};

_Static_assert((uint64_t)HEIGHT_STATES *DEPTH_STATES < 1u << 31, "the version needs a bit");

/* The key and the cursor are the whole board: no two boards share an entry. Only a won board
 * has the entry 0. */
static inline Entry board_entry(Version version, const Board *board) {
    uint64_t talon = board->talon.indices | board->loose_indices;
    uint32_t tableau = board->heights * (uint32_t)DEPTH_STATES + board->columns.depths;
    return entry_of(talon << 32 | (uint32_t)version << 31 | tableau, board->talon.cursor);
}

static Outcome mark_lost(Explorer *explorer, Version version, const Board *board) {
    table_add(&explorer->transpositions, board_entry(version, board));
    return explorer->boards >= explorer->limit || explorer->transpositions.full ? UNDECIDED : LOSES;
}

/* Drops the plays that are known to lose. Looking them up together lets the cache misses
 * overlap. */
static void drop_known_losses(Explorer *explorer, Version version, const Board *board,
                              uint32_t base) {
    Moves *moves = &explorer->moves;
    for (uint32_t i = base; i < moves->play_count; i++) {
        Play *play = &moves->plays[i];
        Board child = *board;
        make_play(&child, &explorer->deal, play);
        settle(&child, &explorer->deal);
        play->result = board_entry(version, &child);
        table_prefetch(&explorer->transpositions, play->result);
    }
    uint32_t kept = base;
    for (uint32_t i = base; i < moves->play_count; i++) {
        const Play *play = &moves->plays[i];
        if (!table_covers(&explorer->transpositions, play->result)) moves->plays[kept++] = *play;
    }
    moves->play_count = kept;
}

static Outcome decide(Explorer *explorer, Version version, Board *board, int depth);

static Outcome probe_easier(Explorer *explorer, const Board *board, int depth) {
    uint32_t play_count = explorer->moves.play_count;
    Board easier = loosen(*board, &explorer->deal, explorer->front);
    Outcome outcome = decide(explorer, EASIER, &easier, depth);
    explorer->moves.play_count = play_count;
    return outcome;
}

static Outcome try_plays(Explorer *explorer, Version version, const Board *board, int depth) {
    Moves *moves = &explorer->moves;
    uint32_t base = moves->play_count;
    list_plays(moves, &explorer->deal, board);
    if (moves->overflowed) return UNDECIDED;
    explorer->boards += moves->level_count;
    if (explorer->transpositions.count >= PREFETCH_FROM)
        drop_known_losses(explorer, version, board, base);

    bool may_probe = version == REAL && explorer->front >= 0;
    uint64_t probe_at = explorer->boards + PROBE_AFTER;
    Outcome outcome = LOSES;
    while (outcome == LOSES && moves->play_count > base) {
        if (may_probe && explorer->boards >= probe_at) {
            may_probe = false;
            Outcome easier = probe_easier(explorer, board, depth);
            if (easier != WINS) {
                outcome = easier;
                break;
            }
        }
        Board child = *board;
        explorer->path[depth] = take_best(&explorer->order, moves, base);
        make_play(&child, &explorer->deal, &explorer->path[depth]);
        outcome = decide(explorer, version, &child, depth + 1);
    }
    moves->play_count = base;
    return outcome;
}

/* With no level to stand for the rest, a plateau would be listed again from each of them. */
static void mark_all_levels(Explorer *explorer, Version version, Board board) {
    Moves *moves = &explorer->moves;
    uint32_t play_count = moves->play_count;
    list_plays(moves, &explorer->deal, &board);
    moves->play_count = play_count;
    for (uint32_t i = 0; i < moves->level_count; i++) {
        board.heights = moves->levels[i].heights;
        mark_lost(explorer, version, &board);
    }
}

static Outcome decide(Explorer *explorer, Version version, Board *board, int depth) {
    const Deal *deal = &explorer->deal;
    settle(board, deal);
    if (is_as_good_as_won(board)) {
        explorer->path_length = depth;
        return WINS;
    }
    if (deal->rules & RELAX_COLUMNS &&
        depths_outcome(&explorer->depth_game, deal, &board->columns) == LOSES)
        return LOSES;
    if (table_covers(&explorer->transpositions, board_entry(version, board))) return LOSES;

    Outcome outcome = try_plays(explorer, version, board, depth);
    if (outcome != LOSES) return outcome;
    if (!(deal->rules & RAISE_HOMES)) mark_all_levels(explorer, version, *board);
    return mark_lost(explorer, version, board);
}

Outcome explore(Explorer *explorer, Version version, Board board) {
    return decide(explorer, version, &board, 0);
}
