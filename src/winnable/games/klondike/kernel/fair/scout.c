#include "scout.h"

bool scout_begin(Scout *scout, Search *search) {
    __builtin_memset(scout, 0, sizeof *scout);
    if (!moves_begin(&scout->moves, search)) return false;
    scout->steps = arena_take(search, MOST_STEPS * sizeof(Step));
    scout->visits = arena_take(search, sizeof(Visit) << VISIT_BITS);
    if (!scout->steps || !scout->visits) return false;
    __builtin_memset(scout->visits, 0, sizeof(Visit) << VISIT_BITS);
    return true;
}

/* Small searches keep to the start of the table, which stays in the cache. */
static void forget_visits(Scout *scout, uint32_t most) {
    scout->search++;
    scout->mask = (2u << (31 - __builtin_clz(2 * most - 1))) - 1;
}

/* The board's visit, which is new if its `step` is 0. */
static Visit *visit(Scout *scout, const Board *board) {
    uint64_t hash = board_hash(board);
    for (uint32_t at = (uint32_t)(hash >> 40);; at++) {
        Visit *visit = &scout->visits[at & scout->mask];
        if (visit->search != scout->search) *visit = (Visit){hash, scout->search, 0};
        if (visit->hash == hash) return visit;
    }
}

static void list(Scout *scout, const Board *board) {
    list_plays(&scout->moves, &scout->deal, board);
    scout->boards += scout->moves.level_count;
}

static void add_step(Scout *scout, Cards covers, uint32_t from, const Play *play, uint32_t most) {
    if (scout->step_count == most) return;
    const Step *before = &scout->steps[from];
    Step *step = &scout->steps[scout->step_count];
    step->board = before->board;
    play_in_sight(&step->board, &scout->deal, covers, play);
    scout->boards++;
    Visit *known = visit(scout, &step->board);
    if (!known->step) {
        known->step = scout->step_count++;
        step->play = *play;
        step->from = from;
        step->lifted = covers & only(play->spot) ? play->spot : before->lifted;
        step->outdone = false;
    }
    if (before->lifted != NO_SPOT) scout->steps[known->step].outdone = true;
}

/* Reveals go first, so that each is expanded before the longer ways that it outdoes. */
static void expand(Scout *scout, Cards covers, uint32_t from, uint32_t most) {
    const Step *step = &scout->steps[from];
    const Board *board = &step->board;
    bool may_reveal = step->lifted == NO_SPOT;
    Cards safe = may_reveal ? forced_home(board, &scout->deal) : 0;
    if (safe) {
        Play play = {board->home, 0, board->heights, lowest(safe), true};
        add_step(scout, covers, from, &play, most);
        return;
    }
    Moves *moves = &scout->moves;
    moves->play_count = 0;
    list(scout, board);
    for (int reveals = may_reveal; reveals >= 0; reveals--) {
        for (const Play *play = moves->plays; play < moves->plays + moves->play_count; play++)
            if ((covers >> play->spot & 1) == (Cards)reveals)
                add_step(scout, covers, from, play, most);
    }
}

/* Seeing a card costs nothing, so a play that could as well follow a reveal never goes before it.
 * The search goes on past each reveal to find those plays. */
static int search_reveals(Scout *scout, const Sight *sight, uint32_t most, Reveal *reveals) {
    forget_visits(scout, most);
    scout->steps[0] = (Step){.board = sight->board, .lifted = NO_SPOT};
    Cards safe = settle_in_sight(&scout->steps[0].board, &scout->deal, sight->covers);
    scout->step_count = 1;
    for (uint32_t i = 0; i < (safe ? 1 : scout->step_count) && scout->step_count < most; i++)
        expand(scout, sight->covers, i, most);

    int count = 0;
    for (uint32_t i = 1; i < scout->step_count && count < MOST_REVEALS; i++) {
        const Step *step = &scout->steps[i];
        if (step->lifted != NO_SPOT && !step->outdone)
            reveals[count++] = (Reveal){after_reveal(*sight, &step->board, step->lifted), i};
    }
    return count;
}

int list_reveals(Scout *scout, const Sight *sight, uint32_t steps, Reveal reveals[MOST_REVEALS]) {
    int count = search_reveals(scout, sight, steps, reveals);
    if (count || scout->step_count < steps) return count;
    return search_reveals(scout, sight, 16 * steps < MOST_STEPS ? 16 * steps : MOST_STEPS, reveals);
}

static void reach_from(Scout *scout, Cards covers, const Board *board, Reach *reach,
                       uint32_t most) {
    Moves *moves = &scout->moves;
    uint32_t base = moves->play_count;
    list(scout, board);
    uint32_t end = moves->play_count;
    for (uint32_t i = base; i < end; i++) {
        const Play *play = &moves->plays[i];
        reach->freed |= only(play->spot) | play->helpers | forerunners(play);
        if (play->goes_home) reach->homed |= only(play->spot) | forerunners(play);
    }
    if (!reach->boards++) {
        reach->at_once = reach->freed;
        for (uint32_t i = 0; i < moves->level_count; i++) {
            reach->room |= moves->levels[i].room;
            reach->settled &= moves->levels[i].home;
        }
    }
    for (uint32_t i = 0; i < moves->level_count; i++) reach->homed |= moves->levels[i].home;
    for (uint32_t i = base; i < end && (reach->fewest || board->columns.buried); i++) {
        if (covers & only(moves->plays[i].spot)) continue;
        Board child = *board;
        play_in_sight(&child, &scout->deal, covers, &moves->plays[i]);
        scout->boards++;
        reach->offered |= offered_cards(&child.talon, &scout->deal.row);
        int left = count_of(child.talon.indices);
        if (left < reach->fewest) reach->fewest = left;
        if (reach->boards == most) break;
        if (!visit(scout, &child)->step++) reach_from(scout, covers, &child, reach, most);
    }
    moves->play_count = base;
}

Reach find_reach(Scout *scout, const Sight *sight, uint32_t boards) {
    const Board *board = &sight->board;
    Reach reach = {.offered = offered_cards(&board->talon, &scout->deal.row) | board->loose,
                   .settled = board->home,
                   .fewest = count_of(board->talon.indices)};
    forget_visits(scout, boards);
    scout->moves.play_count = 0;
    reach_from(scout, sight->covers, board, &reach, boards);
    return reach;
}
