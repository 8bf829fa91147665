#include "lookahead.h"

enum { MOST_FORKS = 1 << 18, MOST_TURNS = 1 << 17, MOST_BURIED = 21 };
enum { FEW_BURIED = 4 }; /* few enough to look past them all */
enum { LEAST_DOUBT = CERTAIN / 4096, NEGLIGIBLE = CERTAIN / 1000 };
/* In percent. Strength changes little with either. */
enum { DOUBT_OF_OPENNESS = 20, DOUBT_LEFT_BY_A_LOOK = 70 };

bool lookahead_begin(Lookahead *tree, Search *search, Judge judge) {
    *tree = (Lookahead){.judge = judge};
    tree->forks = arena_take(search, MOST_FORKS * sizeof(Fork));
    tree->turns = arena_take(search, MOST_TURNS * sizeof(Range));
    return tree->forks && tree->turns;
}

void tell_unseen(Lookahead *tree, const Position *position, CardSet unseen) {
    int base = rank_of(position->base);
    tree->unseen = 0;
    for (Card card = 0; card < CARDS; card++)
        if (unseen & set_of(card)) tree->unseen |= only(spot_from(base, card));
    for (int at = 0; at < MAX_PILES; at++) {
        const Pile *pile = &position->piles[at];
        for (int depth = 0; depth < pile->hidden; depth++) {
            Card card = pile->cards[depth];
            tree->known[at][depth] = unseen & set_of(card) ? NO_SPOT : spot_from(base, card);
        }
    }
}

static uint32_t square_root(uint64_t square) {
    uint32_t root = 0;
    for (uint32_t bit = CERTAIN; bit; bit >>= 1)
        if ((uint64_t)(root | bit) * (root | bit) <= square) root |= bit;
    return root;
}

/* The network errs most where the game is most open. Only an exact chance has no doubt. */
static Chance first_doubt(const PackedSight *sight, Chance chance) {
    if (is_last_reveal(sight)) return 0;
    uint64_t openness = square_root((uint64_t)chance * (CERTAIN - chance));
    return (Chance)(openness * DOUBT_OF_OPENNESS / 100) + LEAST_DOUBT;
}

static Range add_forks(Lookahead *tree, const PackedSight *reveals, int count) {
    Range range = {tree->fork_count, (uint32_t)count};
    for (int i = 0; i < count; i++) {
        Bags bags;
        const PackedSight *sight = &reveals[i];
        Chance chance = judge_reveal(&tree->judge, sight, &bags);
        tree->forks[tree->fork_count++] = (Fork){*sight, chance, first_doubt(sight, chance), {0}};
    }
    return range;
}

void set_choices(Lookahead *tree, const PackedSight *reveals, int count) {
    tree->fork_count = tree->turn_count = 0;
    tree->choices = add_forks(tree, reveals, count);
}

Fork *best_fork(const Lookahead *tree, Range forks) {
    Fork *best = &tree->forks[forks.first], *end = best + forks.count;
    for (Fork *fork = best; fork < end; fork++)
        if (fork->chance > best->chance) best = fork;
    return best;
}

/* The fork that might prove best, apart from `except`. */
static Fork *boldest_fork(const Lookahead *tree, Range forks, const Fork *except) {
    Fork *boldest = NULL;
    for (Fork *fork = &tree->forks[forks.first]; forks.count--; fork++) {
        if (fork != except &&
            (!boldest || fork->chance + fork->doubt > boldest->chance + boldest->doubt))
            boldest = fork;
    }
    return boldest;
}

static Range forks_from(Lookahead *tree, const PackedSight *sight) {
    PackedSight reveals[MOST_REVEALS];
    int count = tree->judge.ops->list_reveals(tree->judge.scout, sight, STEPS_AHEAD, reveals);
    return add_forks(tree, reveals, count);
}

static void turn_each_card(Lookahead *tree, Fork *fork) {
    const PackedSight *sight = &fork->sight;
    Spot known = tree->known[sight->pile][sight->depth];
    Cards cards = known == NO_SPOT ? sight->buried & tree->unseen : only(known);
    fork->cards = (Range){tree->turn_count, (uint32_t)count_of(cards)};
    for (; cards; cards &= cards - 1) {
        PackedSight turned = *sight;
        tree->judge.ops->turn_up(&turned, lowest(cards));
        tree->turns[tree->turn_count++] = forks_from(tree, &turned);
    }
}

/* The best fork after a card, or its rival if that is more in doubt and might overtake it. */
static Fork *fork_in_doubt(const Lookahead *tree, Range forks) {
    Fork *best = best_fork(tree, forks), *rival = boldest_fork(tree, forks, best);
    if (!rival || rival->doubt <= best->doubt) return best;
    return rival->chance + rival->doubt > best->chance ? rival : best;
}

static void sum_up(const Lookahead *tree, Fork *fork) {
    uint64_t chances = 0, doubts = 0;
    for (uint32_t i = 0; i < fork->cards.count; i++) {
        Range forks = tree->turns[fork->cards.first + i];
        if (!forks.count) continue;
        chances += best_fork(tree, forks)->chance;
        doubts += fork_in_doubt(tree, forks)->doubt;
    }
    fork->chance = (Chance)(chances / fork->cards.count);
    fork->doubt = (Chance)(doubts / fork->cards.count * DOUBT_LEFT_BY_A_LOOK / 100);
}

static void deepen(Lookahead *tree, Fork *fork) {
    Fork *next = NULL;
    for (uint32_t i = 0; i < fork->cards.count; i++) {
        Range forks = tree->turns[fork->cards.first + i];
        Fork *other = forks.count ? fork_in_doubt(tree, forks) : NULL;
        if (other && (!next || other->doubt > next->doubt)) next = other;
    }
    if (!fork->cards.count) turn_each_card(tree, fork);
    else if (next && next->doubt) deepen(tree, next);
    sum_up(tree, fork);
}

bool look_further(Lookahead *tree) {
    if (tree->fork_count > MOST_FORKS - MOST_BURIED * MOST_REVEALS ||
        tree->turn_count > MOST_TURNS - MOST_BURIED)
        return false;
    Fork *best = best_fork(tree, tree->choices), *rival = boldest_fork(tree, tree->choices, best);
    ++*boards_spent(&tree->judge); /* so that even a look which adds no fork spends the budget */
    bool can_be_exact = count_of(best->sight.buried) <= FEW_BURIED;
    if (best->doubt && (!best->cards.count || can_be_exact)) {
        deepen(tree, best);
        return true;
    }
    if (!rival || rival->chance + rival->doubt + best->doubt <= best->chance + NEGLIGIBLE)
        return false;
    deepen(tree, rival->doubt > best->doubt ? rival : best);
    return true;
}
