#include "scout.h"

enum { ENDGAME_BOARDS = 2000, NO_WIN = MOST_STEPS };

/* Small searches keep to the start of the table, which stays in the cache. */
static void start_search(Scout *scout, const Board *board, uint32_t most) {
    scout->search++;
    scout->mask = (uint32_t)only(last_index(4 * most - 1)) - 1;
    scout->steps[0] = (Step){.board = *board, .reveals = {ALL_CARDS, ALL_CARDS}};
    scout->step_count = 1;
}

static inline bool is_same(const Board *one, const Board *other) {
    return one->talon.indices == other->talon.indices && one->talon.cursor == other->talon.cursor &&
           one->home == other->home && one->table == other->table && one->roots == other->roots;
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
static inline Plays worth_trying(Plays possible, Cards forced) {
    return forced ? (Plays){.home = forced & -forced} : possible;
}

/* Seeing a card costs nothing, and two plays that can each be made give one board in either order.
 * So a key that could have been played one play sooner is not played after it. */
static void expand(Scout *scout, uint32_t from, uint32_t most) {
    Step *step = &scout->steps[from];
    Cards forced = forced_home(&step->board, &scout->deal);
    Plays possible = real_plays(&step->board, &scout->deal), plays = worth_trying(possible, forced);
    Plays later = {~possible.home, ~possible.column};
    /* A safe card's play leaves no choice, so the keys that are new here are still new after it. */
    if (forced)
        later = (Plays){later.home | step->reveals.home, later.column | step->reveals.column};
    Cards keys = keys_of(&step->board);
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

/* Searches depth first, keys first. Returns the step that has won or is the last that fits. */
static uint32_t win_from(Scout *scout, uint32_t from) {
    const Board *board = &scout->steps[from].board;
    if (is_as_good_as_won(board)) return from;
    Plays plays = worth_trying(real_plays(board, &scout->deal), forced_home(board, &scout->deal));
    Plays keys = {plays.home & keys_of(board), plays.column & keys_of(board)};
    Plays others = {plays.home ^ keys.home, plays.column ^ keys.column};
    while (keys.home | keys.column | others.home | others.column) {
        uint32_t next = scout->step_count;
        if (next == ENDGAME_BOARDS) return from;
        follow(scout, from, take_first(keys.home | keys.column ? &keys : &others));
        uint32_t won = scout->step_count > next ? win_from(scout, next) : NO_WIN;
        if (won != NO_WIN) return won;
    }
    return NO_WIN;
}

/* The last buried card is known, so one reveal that wins is all that is needed. */
static int search_last_reveal(Scout *scout, const Board *board) {
    start_search(scout, board, ENDGAME_BOARDS);
    scout->deal.tops[1] = buried_cards(board);
    uint32_t step = win_from(scout, 0);
    scout->deal.tops[1] = 0;
    if (step == NO_WIN || scout->steps[step].board.reserve == board->reserve) return 0;
    while (scout->steps[scout->steps[step].from].board.reserve != board->reserve)
        step = scout->steps[step].from;
    scout->reveals[0] = (Reveal){scout->steps[step].from, scout->steps[step].play};
    return 1;
}

int canfield_list_reveals(Scout *scout, const Board *board, uint32_t steps) {
    if (board->reserve == 2) return search_last_reveal(scout, board);
    int count = search_reveals(scout, board, steps);
    if (count || scout->step_count < steps) return count;
    return search_reveals(scout, board, 16 * steps < MOST_STEPS ? 16 * steps : MOST_STEPS);
}

bool canfield_wins_open(Scout *scout, const Board *board) {
    start_search(scout, board, ENDGAME_BOARDS);
    return win_from(scout, 0) != NO_WIN;
}
