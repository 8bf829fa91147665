#include "adviser.h"

#include "beam/shorten.h"
#include "player.h"

enum {
    STATE_BYTES = 160 * 1024, /* the same whatever the size of a pointer */
    SHORTENING_SHARE = 8,     /* of the budget, for a win that is certain */
};

_Static_assert(sizeof(Adviser) <= STATE_BYTES, "the state must fit its room");

bool shows_any(const Position *position, CardSet cards) {
    const Game *game = position->game;
    for (int at = 0; at < end_of_piles(game); at++) {
        const Pile *pile = &position->piles[at];
        int first = pile->hidden;
        if (game->draw && at == STOCK) continue;
        if (game->draw && at == WASTE && pile->count > game->draw) first = pile->count - game->draw;
        for (int i = first; i < pile->count; i++)
            if (cards & set_of(pile->cards[i])) return true;
    }
    return false;
}

void play_until_shown(Position *position, CardSet unseen, const Line *line, Line *kept) {
    for (uint32_t i = 0; i < line->count && !shows_any(position, unseen); i++) {
        play(position, line->moves[i]);
        line_add(kept, line->moves[i]);
    }
}

bool offer(Adviser *adviser, Chance chance, const Line *line) {
    Position position = adviser->position;
    Option *option = &adviser->options[adviser->count++];
    option->chance = chance;
    option->line.count = 0;
    play_until_shown(&position, adviser->unseen, line, &option->line);
    return adviser->wants_odds && adviser->count < MOST_OPTIONS;
}

/* A later decision adds its moves to the best option. Tells whether the advice is whole. */
static bool conclude(Adviser *adviser, uint32_t earlier_options) {
    Line *best = &adviser->options[0].line, moves = adviser->options[earlier_options].line;
    if (adviser->count == earlier_options) {
        adviser->count = 0;
        return true;
    }
    if (earlier_options) adviser->count = earlier_options;
    else best->count = 0;
    play_until_shown(&adviser->position, adviser->unseen, &moves, best);
    adviser->wants_odds = false;
    return shows_any(&adviser->position, adviser->unseen);
}

static Status run_player(Search *search, uint64_t until) {
    Adviser *adviser = search->adviser;
    while (search->nodes < until) {
        uint32_t earlier_options = adviser->count;
        if (player_think(adviser, search)) continue;
        if (conclude(adviser, earlier_options)) return ADVISED;
        player_pose(adviser, search);
    }
    return RUNNING;
}

static Status after_shortening(Search *search, Status status) {
    if (status != WON) return status;
    offer(search->adviser, CERTAIN, &search->line);
    return ADVISED;
}

static Status run_shortening(Search *search, uint64_t until) {
    return after_shortening(search, shorten_run(search, until));
}

static Status after_solving(Search *search, Status status) {
    if (status != WON) return status == UNWINNABLE ? ADVISED : status;
    search->free = search->adviser->exact_free;
    search->end = search->adviser->exact_end;
    search->budget = search->nodes + search->budget / SHORTENING_SHARE;
    search->run = run_shortening;
    return after_shortening(search, shorten_begin(search));
}

static Status run_solver(Search *search, uint64_t until) {
    return after_solving(search, search->start.game->run(search, until));
}

Adviser *open_adviser(Search *search, CardSet unseen, const Network *network) {
    Adviser *adviser = search->adviser = arena_take(search, STATE_BYTES);
    if (!adviser) return NULL;
    adviser->network = network;
    adviser->unseen = unseen;
    adviser->position = search->start;
    adviser->count = 0;
    return adviser;
}

Status advise_begin(Search *search, CardSet unseen, const Network *network, bool wants_odds) {
    const Game *game = search->start.game;
    Adviser *adviser = open_adviser(search, unseen, network);
    if (!adviser) return OUT_OF_MEMORY;
    adviser->wants_odds = wants_odds;
    if (is_won(&search->start)) return after_shortening(search, WON);
    if (is_settled(unseen)) {
        adviser->exact_free = search->free;
        adviser->exact_end = search->end;
        search->run = run_solver;
        return after_solving(search, game->begin(search));
    }
    if (!player_begin(adviser, search)) return OUT_OF_MEMORY;
    player_pose(adviser, search);
    search->run = run_player;
    return RUNNING;
}
