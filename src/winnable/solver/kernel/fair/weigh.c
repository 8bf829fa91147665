#include "weigh.h"

#include "core/random.h"
#include "player.h"

enum {
    STATE_BYTES = 1024, /* the same whatever the size of a pointer */
    DEAL_NODES = 2000,  /* about what it takes to rate a deal without looking ahead */
};

/* A round of deals turns one shuffle of the unseen cards past their places, so that each card
 * lies in each place once. If they are all buried only one can show, and one round is exact. */
typedef struct {
    Card cards[CARDS];
    uint32_t count;
    uint32_t deals, dealt;
    uint64_t budget; /* for looking ahead in each deal */
    uint64_t random, chances;
} Rounds;

_Static_assert(sizeof(Rounds) <= STATE_BYTES, "the state must fit its room");

static Position next_deal(Rounds *rounds, const Adviser *adviser) {
    uint32_t turn = rounds->dealt++ % rounds->count;
    for (uint32_t left = turn ? 0 : rounds->count; left > 1; left--) {
        Card *other = &rounds->cards[random_below(&rounds->random, left)], card = *other;
        *other = rounds->cards[left - 1];
        rounds->cards[left - 1] = card;
    }
    Position deal = adviser->position;
    for (Pile *pile = deal.piles; pile < deal.piles + MAX_PILES; pile++) {
        for (Card *place = pile->cards; place < pile->cards + pile->count; place++)
            if (adviser->unseen & set_of(*place)) *place = rounds->cards[turn++ % rounds->count];
    }
    return deal;
}

static Status run_deals(Search *search, uint64_t until) {
    Rounds *rounds = search->state;
    Adviser *adviser = search->adviser;
    Option *option = &adviser->options[0];
    while (rounds->dealt < rounds->deals) {
        if (search->nodes >= until) return RUNNING;
        Position deal = next_deal(rounds, adviser);
        for (uint32_t i = 0; i < option->line.count; i++) play(&deal, option->line.moves[i]);
        rounds->chances += player_rate(adviser, search, &deal, rounds->budget);
    }
    option->chance = (Chance)(rounds->chances / rounds->deals);
    adviser->count = 1;
    return ADVISED;
}

static bool knows_stock(const Position *position, CardSet unseen) {
    for (int at = STOCK; position->game->draw && at <= WASTE; at++) {
        for (int i = 0; i < position->piles[at].count; i++)
            if (unseen & set_of(position->piles[at].cards[i])) return false;
    }
    return true;
}

Status weigh_begin(Search *search, CardSet unseen, const Network *network) {
    Adviser *adviser = open_adviser(search, unseen, network);
    Rounds *rounds = search->state = arena_take(search, STATE_BYTES);
    if (!adviser || !rounds || !player_begin(adviser, search)) return OUT_OF_MEMORY;
    Position end = search->start;
    adviser->options[0].line.count = 0;
    play_until_shown(&end, unseen, &search->line, &adviser->options[0].line);

    *rounds = (Rounds){0};
    for (Card card = 0; card < CARDS; card++)
        if (unseen & set_of(card)) rounds->cards[rounds->count++] = card;
    rounds->deals = rounds->count;
    if (knows_stock(&search->start, unseen)) rounds->budget = search->budget / rounds->count;
    else rounds->deals *= 1 + (uint32_t)(search->budget / DEAL_NODES / rounds->count);
    search->run = run_deals;
    return RUNNING;
}
