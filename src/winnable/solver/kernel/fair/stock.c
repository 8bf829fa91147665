#include "stock.h"

#include "core/random.h"
#include "spots/talon.h"

static void add_trial(Trials *trials, Move move) {
    for (int i = 0; i < trials->count; i++)
        if (trials->trials[i].move.card == move.card && is_column(move.to)) return;
    if (trials->count < MOST_OPTIONS) trials->trials[trials->count++] = (Trial){move, 0};
}

/* A safe card goes home first. After that, drawing is best unless the pass under way offers a
 * card that a whole pass does not: it loses nothing, and shows what is to come. */
void list_trials(Trials *trials, const Position *position, Cards unmoved) {
    int base = rank_of(position->base);
    Row row;
    /* Drawn one at a time, the cards have no order to upset. */
    Talon talon = position->game->draw > 1 ? read_talon(&row, position) : (Talon){0};
    Cards safe = safe_cards(cards_at_home(position)) & ~talon.cards;
    Card waste_top = top_card(&position->piles[WASTE]);
    bool may_lose = waste_top != NO_CARD && talon.extra & only(spot_from(base, waste_top));
    *trials = (Trials){.is_clear = !may_lose};

    Move moves[MAX_MOVES];
    int count = legal_moves(position, moves);
    for (const Move *move = moves; move < moves + count && !trials->count; move++) {
        if (is_home(move->to) && safe & only(spot_from(base, move->card))) {
            add_trial(trials, *move);
            trials->is_clear = true;
        }
    }
    add_trial(trials, DRAW);
    for (int home = 1; home >= 0; home--) {
        for (const Move *move = moves; move < moves + count; move++) {
            bool is_first = move->card == trials->trials[0].move.card;
            if (!is_draw(*move) && !is_first && is_home(move->to) == home &&
                unmoved & only(spot_from(base, move->card)))
                add_trial(trials, *move);
        }
    }
}

static void deal_unseen(Position *position, CardSet unseen, uint64_t *random) {
    Card *places[CARDS];
    int count = 0;
    for (Pile *pile = position->piles; pile < position->piles + MAX_PILES; pile++) {
        for (Card *place = pile->cards; place < pile->cards + pile->count; place++) {
            if (!(unseen & set_of(*place))) continue;
            places[count++] = place;
            Card *other = places[random_below(random, count)], card = *other;
            *other = *place;
            *place = card;
        }
    }
}

static Chance chance_from(Lookahead *tree, const PackedSight *sight, uint64_t boards) {
    const Judge *judge = &tree->judge;
    uint64_t limit = *boards_spent(judge) + boards;
    if (!sight->buried) return judge_open(judge, sight);
    PackedSight reveals[MOST_REVEALS];
    int count = judge->ops->list_reveals(judge->scout, sight, STEPS_AHEAD, reveals);
    set_choices(tree, reveals, count);
    if (!count) return 0;
    while (*boards_spent(judge) < limit && look_further(tree)) continue;
    return fitted_chance(tree, best_fork(tree, tree->choices));
}

Chance chance_in(Lookahead *tree, const Position *position, uint64_t boards) {
    PackedSight sight;
    tree->judge.ops->read(tree->judge.scout, position, &sight);
    return chance_from(tree, &sight, boards);
}

Chance chance_past_a_reveal(Lookahead *tree, const Position *position, uint64_t boards) {
    PackedSight sight;
    tree->judge.ops->read(tree->judge.scout, position, &sight);
    Chance chance = chance_from(tree, &sight, 0);
    if (!sight.buried || !tree->choices.count) return chance;
    sight = best_fork(tree, tree->choices)->sight;
    if (is_last_reveal(&sight)) return chance;
    turn_up_from(&tree->judge, &sight, position);
    return chance_from(tree, &sight, boards);
}

void try_a_deal(Trials *trials, Lookahead *tree, const Adviser *adviser) {
    Position deal = adviser->position;
    deal_unseen(&deal, adviser->unseen, &trials->random);
    for (Trial *trial = trials->trials; trial < trials->trials + trials->count; trial++) {
        Position position = deal;
        play(&position, trial->move);
        /* No move may be judged as if the stock could be seen without a draw. */
        if (!is_draw(trial->move) && !shows_any(&position, adviser->unseen)) play(&position, DRAW);
        trial->chances += chance_in(tree, &position, 0);
    }
    trials->deals++;
}

Trial take_best_trial(Trials *trials) {
    Trial *first = trials->trials, *best = first;
    for (Trial *trial = first; trial < first + trials->count && !trials->is_clear; trial++)
        if (trial->chances > best->chances) best = trial;
    Trial taken = {best->move, trials->deals ? best->chances / trials->deals : 0};
    *best = first[--trials->count];
    trials->is_clear = false;
    return taken;
}
