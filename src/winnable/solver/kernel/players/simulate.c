/* The referee: holds the real cards, and shows a player only what a person would see. */
#include "player.h"
#include "players.h"

/* A game is lost after so many turns of the waste with no card moved, or so many cards moved
 * with no more of them home than before. */
enum { MOST_IDLE_PASSES = 3, MOST_IDLE_MOVES = 60 };

typedef struct {
    int passes, moves, most_home;
} Progress;

static bool is_stuck(Progress *progress, const Position *position, Move move) {
    if (is_draw(move))
        return !position->piles[WASTE].count && ++progress->passes == MOST_IDLE_PASSES;
    progress->passes = 0;
    int home = 0;
    for (int suit = 0; suit < SUITS; suit++) home += position->piles[HOME + suit].count;
    if (home > progress->most_home) *progress = (Progress){.most_home = home};
    return ++progress->moves == MOST_IDLE_MOVES;
}

static void conceal(Pile *pile, int count) {
    if (count > 0) __builtin_memset(pile->cards, NO_CARD, (size_t)count);
}

static void conceal_all_but_top(Pile *pile) {
    Card top = top_card(pile);
    conceal(pile, PILE_CAPACITY);
    if (pile->count) pile->cards[pile->count - 1] = top;
}

static void look_at(const Position *position, Position *view) {
    *view = *position;
    Pile *piles = view->piles;
    for (int column = 0; column < position->game->columns; column++)
        conceal(&piles[column], piles[column].hidden);
    if (!position->game->draw) return;
    /* Whole piles are wiped, since the slots past a pile's end keep cards that were there. */
    conceal(&piles[STOCK], PILE_CAPACITY);
    conceal_all_but_top(&piles[WASTE]);
    if (has_reserve(position->game)) conceal_all_but_top(&piles[RESERVE]);
}

static bool play_out(Position position, Player *player, uint64_t seed, Line *line) {
    /* Neighbouring seeds must not give neighbouring random numbers. */
    uint64_t mixed = (seed ^ seed >> 31) * 0x9E3779B97F4A7C15ULL;
    PlayerState state = {.random = mixed ^ mixed >> 29};
    Progress progress = {0};
    line->count = 0;
    while (!is_won(&position)) {
        Position view;
        Move move;
        look_at(&position, &view);
        if (!player(&view, &state, &move) || !line_add(line, move)) return false;
        play(&position, move);
        if (is_stuck(&progress, &position, move)) return false;
    }
    return true;
}

int32_t wn_simulate(void *arena, size_t size, const char *game, const char *position,
                    PlayerName name, uint64_t seed, uint32_t games) {
    if (open_search(arena, size, game, position) != RUNNING) return -1;
    Search *search = arena;
    search->status = MALFORMED; /* there is nothing to run */
    Player *player = name == PLANNER ? planner : search->start.game->players->habits;
    int32_t wins = 0;
    for (uint32_t i = 0; i < games; i++)
        wins += play_out(search->start, player, seed + i, &search->line);
    return wins;
}
