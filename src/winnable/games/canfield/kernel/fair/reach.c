#include "reach.h"

enum { MOST_BOARDS = 64 };

typedef struct {
    Board board;
    Plays plays;
    int depth;
} Lead;

/* Notes the goals that the board is the first to reach, and tells whether there are any. */
static inline bool note(Reach *reach, Lead *lead, const Deal *deal) {
    static const uint8_t DELAY[] = {0, 1, 2, 3, 3, 4};
    const Board *board = &lead->board;
    lead->plays = real_plays(board, deal);
    Cards goals[GOALS] = {
        [HAS_ROOM] = uncovered_pairs(board) >> 4,
        [IS_WANTED] = next_home(board->home),
        [IS_OFFERED] = offered_cards(&board->talon, &deal->row),
        [CAN_PLAY] = lead->plays.home | lead->plays.column,
    };
    bool is_new = false;
    for (Goal goal = 0; goal < GOALS; goal++) {
        for (Cards fresh = goals[goal] & ~reach->ever[goal]; fresh; fresh &= fresh - 1) {
            reach->delay[goal][lowest(fresh)] = DELAY[lead->depth < 5 ? lead->depth : 5];
            is_new = true;
        }
        reach->ever[goal] |= goals[goal];
    }
    return is_new;
}

void canfield_find_reach(Reach *reach, Scout *scout, const Board *board) {
    *reach = (Reach){.boards = 1, .fewest = count_of(board->talon.cards)};
    __builtin_memset(reach->delay, NEVER, sizeof reach->delay);
    Lead leads[MOST_BOARDS];
    leads[0] = (Lead){.board = *board};
    note(reach, leads, &scout->deal);
    for (const Lead *lead = leads; lead < leads + reach->boards; lead++) {
        Plays plays = {lead->plays.home & ~board->roots, lead->plays.column & ~board->roots};
        while ((plays.home | plays.column) && reach->boards < MOST_BOARDS) {
            Lead *next = &leads[reach->boards];
            *next = (Lead){.board = lead->board, .depth = lead->depth + 1};
            make_play(&next->board, &scout->deal, take_first(&plays));
            scout->boards++;
            reach->boards += note(reach, next, &scout->deal);
            int left = count_of(next->board.talon.cards);
            if (left < reach->fewest) reach->fewest = left;
        }
    }
}
