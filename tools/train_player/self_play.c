/* The fair player without its lookahead, playing shuffles of its own to make samples. */
#include "core/random.h"
#include "core/rules.h"
#include "fair/lookahead.h"
#include "kernel.h"

/* A sight that the player chose, and what came of it. */
typedef struct {
    Bags bags;
    float next;     /* the best chance once the card had turned up */
    uint8_t buried; /* how many cards might have; their bags come first */
    uint8_t turned; /* which of them did */
    uint8_t cut;    /* the next sample does not follow from the best reveal */
} Sample;

EXPORT const int shape[] = {KINDS,    BAG_WIDTH,   HIDDEN_UNITS, MOST_FEATURES,
                            ROW_BITS, WEIGHT_BITS, BAG_CEILING,  sizeof(Sample)};

/* How many rows the network of a fresh deal's game has. */
EXPORT int network_rows(Search *search, size_t size, const char *game, const char *fresh_deal) {
    open_search(search, size, game, fresh_deal);
    return (int)search->start.game->fair->rows;
}

/* Whatever is dealt to a foundation stays, and with it the base rank. */
static void shuffle(Position *position, uint64_t *random) {
    Card cards[CARDS], deck[CARDS] = {0}, *card = deck;
    int count = 0;
    for (Card each = 0; each < CARDS; each++)
        if (!(cards_at_home(position) & only(spot_from(rank_of(position->base), each))))
            cards[count++] = each;
    for (int i = 0; i < count; i++) {
        int j = random_below(random, i + 1);
        deck[i] = deck[j];
        deck[j] = cards[i];
    }
    for (int at = 0; at < MAX_PILES; at++) {
        for (int i = 0; i < position->piles[at].count && !is_home(at); i++)
            position->piles[at].cards[i] = *card++;
    }
}

static void play_game(const Judge *judge, const Position *deal, uint64_t *random, int wildness,
                      Sample **end) {
    PackedSight sight, reveals[MOST_REVEALS];
    Bags bags[MOST_REVEALS];
    judge->ops->read(judge->scout, deal, &sight);
    for (Sample *last = NULL;;) {
        int count = judge->ops->list_reveals(judge->scout, &sight, STEPS_AHEAD, reveals), best = 0;
        Chance most = 0;
        for (int i = 0; i < count; i++) {
            Chance chance = judge_reveal(judge, &reveals[i], &bags[i]);
            if (chance > most) best = i, most = chance;
        }
        bool over = !count || is_last_reveal(&reveals[0]);
        int chosen = random_below(random, 1000) < wildness ? random_below(random, count) : best;
        if (last) last->next = (float)most / CERTAIN, last->cut = over || chosen != best;
        if (over) return;

        sight = reveals[chosen];
        Cards buried = sight.buried;
        last = (*end)++;
        last->bags = bags[chosen];
        last->buried = (uint8_t)count_of(buried);
        last->turned = (uint8_t)count_of(buried & (only(turn_up_from(judge, &sight, deal)) - 1));
    }
}

/* Plays `games` shuffles of a fresh deal, with `wildness` in 1,000 choices made at random. Writes
 * up to 20 samples a game and returns how many. */
EXPORT int self_play(Search *search, size_t size, const char *game, const char *fresh_deal,
                     const Network *network, uint64_t seed, int games, int wildness,
                     Sample *samples) {
    open_search(search, size, game, fresh_deal);
    const FairOps *ops = search->start.game->fair;
    Judge judge = {ops, ops->begin(search), network};
    Sample *end = samples;
    uint64_t choices = ~seed;
    while (games--) {
        shuffle(&search->start, &seed);
        play_game(&judge, &search->start, &choices, wildness, &end);
    }
    return (int)(end - samples);
}
