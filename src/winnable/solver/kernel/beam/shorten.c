/* Spends a node budget on rounds of beam search for a shorter win than the best one known.
 *
 * A narrow pilot comes first. If it wins, one wide beam gets the rest of the budget. If not,
 * the deal has a trap that the known line avoids: rescue rounds follow that line ever more
 * closely until one wins, and polish rounds then let go of it again. */
#include "shorten.h"

#include "beam.h"
#include "core/rules.h"
#include "tidy.h"

typedef enum { PILOT, WIDE, RESCUE, POLISH } Phase;

typedef struct {
    Beam beam;
    Phase phase;
    int rounds;
    uint32_t origin;  /* the beam starts after this many moves of the best line */
    int pull;         /* toward the best line */
    int winning_pull; /* that of the last round to win */
} Shortening;

enum {
    STATE_BYTES = 16 * 1024, /* fixed, so the beam's room is the same with any size of pointer */
    MAX_ROUNDS = 24,
    FIRST_PULL = 64,
    STEADY_PULL = 128, /* for rounds that start along the line */
    STRONGEST_PULL = 400,
    PILOT_SLACK = 20, /* a win this much longer than the known one still shows there is no trap */
    NODES_LEFT_PER_WIDTH = 48, /* a beam narrows as the budget ends, so that it can finish */
};

_Static_assert(sizeof(Shortening) <= STATE_BYTES, "the state must fit its room");

/* What a phase's round may spend, as a percentage of the nodes left. */
static const uint8_t SHARE[] = {[PILOT] = 8, [WIDE] = 100, [RESCUE] = 18, [POLISH] = 50};

static uint64_t least(uint64_t one, uint64_t other) { return one < other ? one : other; }

static uint64_t nodes_left(const Search *search) {
    return search->budget - least(search->nodes, search->budget);
}

static uint64_t width_for(const Search *search, Phase phase) {
    const BeamOps *ops = search->start.game->beam;
    uint64_t width = nodes_left(search) * SHARE[phase] / 100 / ops->nodes_per_width;
    if (phase != PILOT || width >= ops->least_pilot) return width;
    return least(ops->least_pilot, nodes_left(search) / ops->nodes_per_width);
}

/* False if the nodes or the memory left are too few for a beam. */
static bool begin_round(Search *search, Shortening *state) {
    uint64_t room = least(arena_left(search) / BEAM_BYTES, MAX_WIDTH);
    uint64_t width = least(width_for(search, state->phase), room);
    if (!width) return false;
    Position position = search->start;
    for (uint32_t i = 0; i < state->origin; i++) play(&position, search->line.moves[i]);
    int moves = (int)(search->line.count - state->origin);
    if (state->phase == PILOT) moves += PILOT_SLACK;
    beam_begin(&state->beam, search->free, (uint32_t)width, &position, moves);
    if (state->pull) guide_along(&state->beam.guide, &search->start, &search->line, state->pull);
    return true;
}

static void adopt_win(Search *search, const Shortening *state) {
    Line line = search->line;
    line.count = state->origin;
    beam_write_win(&state->beam, &line);
    if (tidy(&search->start, &line) && line.count < search->line.count) search->line = line;
}

static void loosen(Shortening *state) {
    state->phase = POLISH;
    state->winning_pull = state->pull;
    state->pull = state->origin ? STEADY_PULL : state->pull * 2 / 5;
    state->origin = state->origin < 16 ? 0 : state->origin / 2;
}

static void tighten(Shortening *state, uint32_t moves) {
    bool at_start = !state->origin, polishing = state->phase == POLISH;
    if (at_start && !polishing && state->pull < STRONGEST_PULL) {
        state->phase = RESCUE;
        state->pull = state->pull ? state->pull * 5 / 2 : FIRST_PULL;
    } else if (at_start && state->pull < state->winning_pull) {
        state->pull = state->winning_pull;
    } else {
        state->origin += (moves - state->origin) / 5;
        state->pull = polishing ? 0 : STEADY_PULL;
    }
}

/* Takes a finished round's result, and begins the next round if one is worthwhile. */
static bool next_round(Search *search, Shortening *state) {
    const Beam *beam = &state->beam;
    if (beam->won) adopt_win(search, state);
    bool exhausted = beam->won && !beam->overflowed && !state->origin;
    if (exhausted || state->phase == WIDE || ++state->rounds == MAX_ROUNDS) return false;
    if (!beam->won) tighten(state, search->line.count);
    else if (state->phase == PILOT) state->phase = WIDE;
    else loosen(state);
    return begin_round(search, state);
}

Status shorten_begin(Search *search) {
    tidy(&search->start, &search->line);
    Shortening *state = search->state = arena_take(search, STATE_BYTES);
    if (!state) return WON;
    *state = (Shortening){.phase = PILOT};
    return begin_round(search, state) ? RUNNING : WON;
}

Status shorten_run(Search *search, uint64_t until) {
    Shortening *state = search->state;
    Beam *beam = &state->beam;
    while (search->nodes < until) {
        uint64_t left = nodes_left(search);
        uint64_t width = least(left / NODES_LEFT_PER_WIDTH + 1, beam->capacity);
        if (beam->size && left) search->nodes += beam_advance(beam, (uint32_t)width, left);
        else if (!next_round(search, state)) return WON;
    }
    return RUNNING;
}
