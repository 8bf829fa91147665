/* The fair player without its lookahead, playing shuffles of its own to make samples. */
#include "../../src/winnable/games/klondike/kernel/fair/lookahead.h"
#include "core/random.h"
#include "kernel.h"

/* A sight that the player chose, and what came of it. */
typedef struct {
    Bags bags;
    float next;     /* the best chance once the card had turned up */
    uint8_t buried; /* how many cards might have; their bags come first */
    uint8_t turned; /* which of them did */
    uint8_t cut;    /* the next sample does not follow from the best reveal */
} Sample;

EXPORT const int shape[] = {KINDS,    BAG_WIDTH,   HIDDEN_UNITS, FEATURE_ROWS,  MOST_FEATURES,
                            ROW_BITS, WEIGHT_BITS, BAG_CEILING,  sizeof(Sample)};

static void shuffle(Position *position, uint64_t *random) {
    Card deck[CARDS] = {0}, *card = deck;
    for (int i = 0; i < CARDS; i++) {
        int j = random_below(random, i + 1);
        deck[i] = deck[j];
        deck[j] = (Card)i;
    }
    for (Pile *pile = position->piles; pile < position->piles + MAX_PILES; pile++)
        for (int i = 0; i < pile->count; i++) pile->cards[i] = *card++;
}

static void play_game(Scout *scout, const Network *network, const Position *deal, uint64_t *random,
                      int wildness, Sample **end) {
    Sight sight = read_sight(&scout->deal, deal);
    Reveal reveals[MOST_REVEALS];
    Bags bags[MOST_REVEALS];
    for (Sample *last = NULL;;) {
        int count = list_reveals(scout, &sight, STEPS_AHEAD, reveals), best = 0;
        Chance most = 0;
        for (int i = 0; i < count; i++) {
            Chance chance = judge(scout, network, &reveals[i].sight, &bags[i]);
            if (chance > most) best = i, most = chance;
        }
        bool over = !count || is_last_reveal(&reveals[0].sight);
        int chosen = random_below(random, 1000) < wildness ? random_below(random, count) : best;
        if (last) last->next = (float)most / CERTAIN, last->cut = over || chosen != best;
        if (over) return;

        sight = reveals[chosen].sight;
        int spot = spot_of(deal->piles[sight.turning].cards[sight.depths[sight.turning] - 1]);
        Cards buried = sight.board.columns.buried;
        last = (*end)++;
        last->bags = bags[chosen];
        last->buried = (uint8_t)__builtin_popcountll(buried);
        last->turned = (uint8_t)__builtin_popcountll(buried & (only(spot) - 1));
        sight = turn_up(sight, spot);
    }
}

/* Plays `games` shuffles of a fresh deal, with `wildness` in 1,000 choices made at random. Writes
 * up to 20 samples a game and returns how many. */
EXPORT int self_play(Search *search, size_t size, const char *game, const char *fresh_deal,
                     const Network *network, uint64_t seed, int games, int wildness,
                     Sample *samples) {
    open_search(search, size, game, fresh_deal);
    Scout *scout = arena_take(search, sizeof *scout);
    scout_begin(scout, search);
    Sample *end = samples;
    uint64_t choices = ~seed;
    while (games--) {
        shuffle(&search->start, &seed);
        play_game(scout, network, &search->start, &choices, wildness, &end);
    }
    return (int)(end - samples);
}
