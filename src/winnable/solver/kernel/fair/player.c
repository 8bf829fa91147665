/* The fair player first goes through the stock. From then on, each decision is between ways to
 * turn up a buried card. */
#include "player.h"

#include "stock.h"

enum {
    STATE_BYTES = 16 * 1024, /* the same whatever the size of a pointer */
    STEPS = 4096,
    MOST_DEALS = 512,
};

typedef struct {
    Lookahead tree;
    uint64_t limit; /* on the scout's boards, for this decision */
    bool knows_stock;
    Trials trials;
    PackedSight sight;
    PackedSight reveals[MOST_REVEALS];
} Player;

_Static_assert(sizeof(Player) <= STATE_BYTES, "the state must fit its share of the arena");

bool player_begin(Adviser *adviser, Search *search) {
    Player *player = adviser->state = arena_take(search, STATE_BYTES);
    const FairOps *ops = search->start.game->fair;
    Judge judge = {ops, ops->begin(search), adviser->network};
    return player && judge.scout && lookahead_begin(&player->tree, search, judge);
}

static int list_choices(Player *player) {
    const Judge *judge = &player->tree.judge;
    return judge->ops->list_reveals(judge->scout, &player->sight, STEPS, player->reveals);
}

void player_pose(Adviser *adviser, Search *search) {
    Player *player = adviser->state;
    const Judge *judge = &player->tree.judge;
    const Position *position = &adviser->position;
    judge->ops->read(judge->scout, position, &player->sight);
    tell_unseen(&player->tree, position, adviser->unseen);
    player->knows_stock = !(player->tree.unseen & ~player->sight.buried);
    player->limit = *boards_spent(judge) + search->budget / (player->knows_stock ? 1 : 2);
    if (player->knows_stock) set_choices(&player->tree, player->reveals, list_choices(player));
    else list_trials(&player->trials, position, judge->ops->unmoved(&player->sight));
}

static void offer_reveals(Player *player, Adviser *adviser, Line *line) {
    Lookahead *tree = &player->tree;
    /* The lookahead has made other listings since. */
    int count = list_choices(player);
    for (uint64_t left = ((uint64_t)1 << count) - 1; left;) {
        int best = __builtin_ctzll(left);
        for (int i = best; i < count; i++)
            if (left >> i & 1 && tree->forks[i].chance > tree->forks[best].chance) best = i;
        left ^= (uint64_t)1 << best;
        tree->judge.ops->write_reveal(tree->judge.scout, &adviser->position, best, line);
        if (!offer(adviser, fitted_chance(tree, &tree->forks[best]), line)) return;
    }
}

static void offer_trials(Trials *trials, Adviser *adviser, Line *line) {
    line->count = 1;
    for (Chance most = CERTAIN; trials->count;) {
        Trial trial = take_best_trial(trials);
        /* No move is better than one that is clearly best, whatever chance has made of it. */
        if (trial.chances < most) most = (Chance)trial.chances;
        line->moves[0] = trial.move;
        if (!offer(adviser, most, line)) return;
    }
}

static bool work(Player *player, const Adviser *adviser) {
    bool has_budget = *boards_spent(&player->tree.judge) < player->limit;
    if (player->knows_stock) {
        uint32_t choices = player->tree.choices.count;
        return choices > !adviser->wants_odds && has_budget && look_further(&player->tree);
    }
    Trials *trials = &player->trials;
    if (trials->is_clear && !adviser->wants_odds) return false;
    if (trials->deals && (!has_budget || trials->deals == MOST_DEALS)) return false;
    try_a_deal(trials, &player->tree, adviser);
    return true;
}

bool player_think(Adviser *adviser, Search *search) {
    Player *player = adviser->state;
    bool goes_on = work(player, adviser);
    if (!goes_on && player->knows_stock) offer_reveals(player, adviser, &search->line);
    else if (!goes_on) offer_trials(&player->trials, adviser, &search->line);
    search->nodes = *boards_spent(&player->tree.judge);
    return goes_on;
}

static int count_buried(const Position *position) {
    int count = 0;
    for (int pile = 0; pile < MAX_PILES; pile++) count += position->piles[pile].hidden;
    return count;
}

Chance player_rate(Adviser *adviser, Search *search, const Position *deal, uint64_t budget) {
    Player *player = adviser->state;
    tell_unseen(&player->tree, deal, adviser->unseen);
    /* The network's error changes with each card turned up, so all lines are rated past one. */
    bool has_revealed = count_buried(deal) < count_buried(&adviser->position);
    Chance chance = (has_revealed ? chance_in : chance_past_a_reveal)(&player->tree, deal, budget);
    search->nodes = *boards_spent(&player->tree.judge);
    return chance;
}
