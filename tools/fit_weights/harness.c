/* Runs the kernel's own beam with trial weights, for harness.py. */
#include "beam/beam.h"
#include "beam/shorten.h"
#include "core/game.h"
#include "core/random.h"
#include "kernel.h"

enum { MOST_NODES = 1000000, SLACK = 20, CHOICES = 12 };

/* Toward the exact search's line, tried in turn until a beam wins. */
static const int PULLS[] = {0, 64, 160, 400};

/* One layer of a beam that won: the board on the winning path, then others drawn at random. */
typedef struct {
    float stages[STAGES]; /* each one's share in the layer's weights */
    int16_t features[CHOICES][MAX_FEATURES];
} Sample;

EXPORT const int sample_shape[] = {MAX_LAYERS, STAGES, CHOICES, MAX_FEATURES};

typedef struct {
    Game game;
    BeamOps ops;
    Beam beam;
    Board *layers[MAX_LAYERS + 1];
    uint32_t sizes[MAX_LAYERS + 1];
} Trial;

/* Wins a deal by exact search, and gives its game `weights`, unless that is NULL. */
static Trial *open_trial(Search *search, size_t size, const char *game, const char *position,
                         const int16_t (*weights)[STAGES]) {
    wn_begin(search, size, game, position, 0);
    if (wn_run(search, MOST_NODES) != WON) return NULL;
    search->free = (uint8_t *)search + SMALLEST_ARENA;
    Trial *trial = arena_take(search, sizeof(Trial));
    trial->game = *search->start.game;
    trial->ops = *trial->game.beam;
    if (weights) trial->ops.weights = weights;
    trial->game.beam = &trial->ops;
    search->start.game = &trial->game;
    return trial;
}

static Status shorten(Search *search, uint32_t budget) {
    search->nodes = 0;
    search->budget = budget;
    search->run = shorten_run;
    return search->status = shorten_begin(search);
}

/* The length of a deal's short line, or 0 if the deal is not won. */
EXPORT uint32_t line_length(Search *search, size_t size, const char *game, const char *position,
                            const int16_t (*weights)[STAGES], uint32_t budget) {
    if (!open_trial(search, size, game, position, weights)) return 0;
    for (Status status = shorten(search, budget); status == RUNNING;)
        status = wn_run(search, MOST_NODES);
    return search->line.count;
}

/* Runs one beam to its end, keeping every layer. */
static bool beam_wins(Search *search, Trial *trial, uint32_t width, int pull) {
    Beam *beam = &trial->beam;
    void *memory = arena_take(search, (uint64_t)width * BEAM_BYTES);
    beam_begin(beam, memory, width, &search->start, (int)search->line.count + SLACK);
    if (pull) guide_along(&beam->guide, &search->start, &search->line, pull);
    for (; beam->size; beam_advance(beam, width, UINT64_MAX)) {
        size_t bytes = beam->size * sizeof(Board);
        trial->sizes[beam->layer] = beam->size;
        trial->layers[beam->layer] = arena_take(search, bytes);
        __builtin_memcpy(trial->layers[beam->layer], beam->boards, bytes);
    }
    return beam->won;
}

/* The score is linear, so weights of 0 and a single 1 read a feature out of the game's `rate`. */
static void read_features(const Beam *beam, const Board *board, int16_t features[MAX_FEATURES]) {
    for (int i = 0; i < beam->ops.features; i++) {
        Weights unit = {0};
        unit.of[i] = 1;
        features[i] = (int16_t)beam->ops.rate(&beam->layout, board, &unit).score;
    }
}

static void sample_layer(const Trial *trial, uint32_t layer, int winner, uint64_t *random,
                         Sample *sample) {
    int left = count_out_of_reach(trial->layers[layer - 1]), all = trial->ops.out_of_reach_at_deal;
    for (int stage = 0; stage < STAGES; stage++) {
        int16_t unit[STAGES] = {0};
        unit[stage] = (int16_t)all;
        sample->stages[stage] = (float)weight_at(unit, left, all) / (float)all;
    }
    int size = (int)trial->sizes[layer];
    for (int i = 0; i < CHOICES; i++) {
        int board = i ? (winner + 1 + random_below(random, size - 1)) % size : winner;
        read_features(&trial->beam, &trial->layers[layer][board], sample->features[i]);
    }
}

/* Fills up to MAX_LAYERS samples from a beam that wins a deal, and returns how many. */
EXPORT int sample_beam(Search *search, size_t size, const char *game, const char *position,
                       const int16_t (*weights)[STAGES], uint32_t width, uint64_t seed,
                       Sample *samples) {
    Trial *trial = open_trial(search, size, game, position, weights);
    if (!trial) return 0;
    shorten(search, 0); /* a tidy line is a better guide */
    bool won = false;
    for (size_t i = 0; !won && i < sizeof PULLS / sizeof *PULLS; i++)
        won = beam_wins(search, trial, width, PULLS[i]);
    if (!won) return 0;

    const Beam *beam = &trial->beam;
    int count = 0, winner = beam->win.parent;
    for (int layer = (int)beam->win_layer - 1; layer > 0; layer--) {
        if (trial->sizes[layer] > 1) sample_layer(trial, layer, winner, &seed, &samples[count++]);
        winner = beam->links[(layer - 1) * width + winner].parent;
    }
    return count;
}
