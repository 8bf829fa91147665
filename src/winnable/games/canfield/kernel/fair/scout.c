#include "scout.h"

enum { ENDGAME_BOARDS = 2000 };

/* Small searches keep to the start of the table, which stays in the cache. */
static void start_search(Scout *scout, const Board *board, uint32_t most) {
    scout->search++;
    scout->mask = (uint32_t)only(last_index(4 * most - 1)) - 1;
    scout->steps[0] = (Step){.board = *board, .reveals = {ALL_CARDS, ALL_CARDS}};
    scout->step_count = 1;
}

static inline bool is_same(const Board *one, const Board *other) {
    return one->talon.indices == other->talon.indices && one->talon.cursor == other->talon.cursor &&
           one->home == other->home && one->reserve == other->reserve;
}

/* The step that a play leads to. If it is new, it is the last of them. */
static Step *follow(Scout *scout, uint32_t from, Play play) {
    Step *step = &scout->steps[scout->step_count];
    const Board *board = &step->board;
    *step = (Step){scout->steps[from].board, {ALL_CARDS, ALL_CARDS}, play, from};
    make_play(&step->board, &scout->deal, play);
    scout->boards++;
    uint64_t key = (board->talon.indices << 8 | board->talon.cursor) ^ board->home * 0x2545F491u;
    for (uint32_t at = (uint32_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 40);; at++) {
        Visit *visit = &scout->visits[at & scout->mask];
        if (visit->search != scout->search) *visit = (Visit){scout->search, scout->step_count++};
        if (is_same(&scout->steps[visit->step].board, board)) return &scout->steps[visit->step];
    }
}

/* A safe card's play, or else every play. */
static inline Plays plays_worth_trying(const Board *board, const Deal *deal) {
    Cards forced = forced_home(board, deal);
    return forced ? (Plays){.home = forced & -forced} : real_plays(board, deal);
}

/* Seeing a card costs nothing, and two plays that can each be made give one board in either order.
 * So a key that could have been played one play sooner is not played after it. */
static void expand(Scout *scout, uint32_t from, uint32_t most) {
    Step *step = &scout->steps[from];
    Plays plays = plays_worth_trying(&step->board, &scout->deal);
    Cards keys = keys_of(&step->board);
    /* A safe card's play is no choice, and counts with the play before it. */
    Plays later = forced_home(&step->board, &scout->deal) ? step->reveals
                                                          : (Plays){~plays.home, ~plays.column};
    step->reveals.home &= plays.home & keys;
    step->reveals.column &= plays.column & keys;
    Plays others = {plays.home & ~keys, plays.column & ~keys};
    while ((others.home | others.column) && scout->step_count < most) {
        Step *next = follow(scout, from, take_first(&others));
        next->reveals.home &= later.home;
        next->reveals.column &= later.column;
    }
}

static int search_reveals(Scout *scout, const Board *board, uint32_t most) {
    start_search(scout, board, most);
    for (uint32_t i = 0; i < scout->step_count; i++) expand(scout, i, most);
    int count = 0;
    for (uint32_t i = 0; i < scout->step_count; i++) {
        Plays reveals = scout->steps[i].reveals;
        while ((reveals.home | reveals.column) && count < MOST_REVEALS)
            scout->reveals[count++] = (Reveal){i, take_first(&reveals)};
    }
    return count;
}

int canfield_list_reveals(Scout *scout, const Board *board, uint32_t steps) {
    int count = search_reveals(scout, board, steps);
    if (count || scout->step_count < steps) return count;
    return search_reveals(scout, board, 16 * steps < MOST_STEPS ? 16 * steps : MOST_STEPS);
}

static bool wins_from(Scout *scout, uint32_t from) {
    const Board *board = &scout->steps[from].board;
    if (is_as_good_as_won(board)) return true;
    for (Plays plays = plays_worth_trying(board, &scout->deal); plays.home | plays.column;) {
        uint32_t next = scout->step_count;
        if (next == ENDGAME_BOARDS) return true;
        follow(scout, from, take_first(&plays));
        if (scout->step_count > next && wins_from(scout, next)) return true;
    }
    return false;
}

bool canfield_wins_open(Scout *scout, const Board *board) {
    start_search(scout, board, ENDGAME_BOARDS);
    return wins_from(scout, 0);
}
