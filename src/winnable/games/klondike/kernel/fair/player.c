/* Klondike's fair player. It first goes through the stock. From then on, each decision is
 * between ways to turn up a buried card. */
#include "../search/line.h"
#include "fair/trim.h"
#include "stock.h"

enum {
    STATE_BYTES = 128 * 1024, /* the same whatever the size of a pointer */
    STEPS = 4096,
    MOST_DEALS = 512,
};

typedef struct {
    Scout scout;
    Lookahead tree;
    uint64_t limit; /* on the scout's boards, for this decision */
    bool knows_stock;
    Trials trials;
    Sight sight;
    Reveal reveals[MOST_REVEALS];
} Player;

_Static_assert(sizeof(Player) <= STATE_BYTES, "the state must fit its share of the arena");

static bool begin(Adviser *adviser, Search *search) {
    Player *player = adviser->state = arena_take(search, STATE_BYTES);
    return player && scout_begin(&player->scout, search) &&
           lookahead_begin(&player->tree, search, &player->scout, adviser->network);
}

static Cards spots_of(CardSet cards) {
    Cards spots = 0;
    for (; cards; cards &= cards - 1) spots |= only(spot_of((Card)__builtin_ctzll(cards)));
    return spots;
}

static void pose(Adviser *adviser, Search *search) {
    Player *player = adviser->state;
    Scout *scout = &player->scout;
    const Position *position = &adviser->position;
    player->sight = read_sight(&scout->deal, position);
    tell_unseen(&player->tree, position, spots_of(adviser->unseen));
    player->knows_stock = !(player->tree.unseen & ~player->sight.board.columns.buried);
    player->limit = scout->boards + (player->knows_stock ? search->budget : search->budget / 2);
    if (player->knows_stock) {
        int count = list_reveals(scout, &player->sight, STEPS, player->reveals);
        set_choices(&player->tree, player->reveals, count);
    } else {
        list_trials(&player->trials, scout, position);
    }
}

/* The cards whose moves belong to the plan, or are safe and need no draw. */
static CardSet wanted_cards(const Player *player, const Position *position, const Board *end) {
    const Board *start = &player->sight.board;
    Card waste_top = top_card(&position->piles[WASTE]);
    Cards at_hand = ~start->loose | (waste_top == NO_CARD ? 0 : only(spot_of(waste_top)));
    Cards wanted = start->talon.cards | start->columns.roots | (safe_cards(end->home) & at_hand);
    CardSet cards = 0;
    for (; wanted; wanted &= wanted - 1) cards |= set_of(card_at(lowest(wanted)));
    return cards;
}

static void write_reveal(Player *player, const Position *position, const Reveal *reveal,
                         Line *line) {
    Scout *scout = &player->scout;
    Play plays[CARDS], *first = plays + CARDS;
    for (uint32_t step = reveal->step; step; step = scout->steps[step].from)
        *--first = scout->steps[step].play;
    Plan plan = {player->sight.board, player->sight.covers, first, (int)(plays + CARDS - first)};
    write_plan(line, position, &scout->deal, &scout->moves, &plan);
    /* The search sends home all that can come back, which a person need not do. */
    trim(position, line, wanted_cards(player, position, &reveal->sight.board));
}

static void offer_reveals(Player *player, Adviser *adviser, Line *line) {
    Lookahead *tree = &player->tree;
    /* The lookahead has overwritten the steps. */
    int count = list_reveals(&player->scout, &player->sight, STEPS, player->reveals);
    for (uint64_t left = ((uint64_t)1 << count) - 1; left;) {
        int best = __builtin_ctzll(left);
        for (int i = best; i < count; i++)
            if (left >> i & 1 && tree->forks[i].chance > tree->forks[best].chance) best = i;
        left ^= (uint64_t)1 << best;
        write_reveal(player, &adviser->position, &player->reveals[best], line);
        if (!offer(adviser, fitted_chance(tree->network, &tree->forks[best]), line)) return;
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
    bool has_budget = player->scout.boards < player->limit;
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

static bool think(Adviser *adviser, Search *search) {
    Player *player = adviser->state;
    bool goes_on = work(player, adviser);
    if (!goes_on && player->knows_stock) offer_reveals(player, adviser, &search->line);
    else if (!goes_on) offer_trials(&player->trials, adviser, &search->line);
    search->nodes = player->scout.boards;
    return goes_on;
}

static int count_buried(const Position *position) {
    int count = 0;
    for (int column = 0; column < COLUMNS; column++) count += position->piles[column].hidden;
    return count;
}

static Chance rate(Adviser *adviser, Search *search, const Position *deal, uint64_t budget) {
    Player *player = adviser->state;
    tell_unseen(&player->tree, deal, spots_of(adviser->unseen));
    /* The network's error changes with each card turned up, so all lines are rated past one. */
    bool has_revealed = count_buried(deal) < count_buried(&adviser->position);
    Chance chance = (has_revealed ? chance_in : chance_past_a_reveal)(&player->tree, deal, budget);
    search->nodes = player->scout.boards;
    return chance;
}

const struct FairOps KLONDIKE_FAIR = {FEATURE_ROWS, begin, pose, think, rate};
