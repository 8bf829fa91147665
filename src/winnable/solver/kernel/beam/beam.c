#include "beam.h"

#include "core/rules.h"

enum { MAX_DETOURS = 0xFF }; /* what an entry of `seen` has room for */
enum { PATIENCE = 12 };      /* layers without progress, after which a beam is taken for dead */
enum { DEPTHS_CROWDING = 15, SPARES_CROWDING = 20 };

#define GOLDEN 0x9E3779B97F4A7C15ULL

void beam_begin(Beam *beam, void *memory, uint32_t capacity, const Position *position, int moves) {
    beam->ops = *position->game->beam;
    lay_out(&beam->layout, &beam->root, position);
    beam->capacity = capacity;
    beam->boards = memory;
    beam->spare_boards = beam->boards + capacity;
    beam->links = (Link *)(beam->spare_boards + capacity);
    beam->candidates = (Candidate *)(beam->links + MAX_LAYERS * capacity);
    beam->seen = (uint32_t *)(beam->candidates + 2 * capacity);
    beam->seen_bits = highest(2 * SEEN_PER_BOARD * capacity);
    __builtin_memset(beam->seen, 0, sizeof(uint32_t) << beam->seen_bits);

    int detours = moves - count(DECK & ~beam->root.home);
    beam->limit = detours < MAX_DETOURS ? detours : MAX_DETOURS;
    beam->boards[0] = beam->root;
    beam->ops.settle(&beam->layout, beam->boards, NULL);
    beam->won = beam->boards->home == DECK;
    beam->size = !beam->won;
    beam->layer = beam->record_layer = beam->win_layer = 0;
    beam->least_to_do = 2 * CARDS;
    beam->overflowed = false;
    beam->guide.pull = 0;
}

/* Columns are summed, so that their order makes no difference. */
static uint64_t fingerprint(const Board *board, bool run_is_its_head) {
    uint64_t left = board->talon.left; /* its upper half makes way for `drawn` */
    uint64_t sum = board->cells | (uint32_t)left | (left >> 32 << 8 | board->talon.drawn) << 32;
    sum *= GOLDEN;
    sum = (sum ^ sum >> 29 ^ board->home) * GOLDEN;
    for (int column = 0; column < MAX_COLUMNS; column++) {
        Cards run = board->run[column];
        if (run_is_its_head) run &= only(highest(run | 1));
        uint64_t mixed = (run | (uint64_t)board->depth[column] << CARDS) * GOLDEN;
        sum += mixed ^ mixed >> 31;
    }
    return (sum ^ sum >> 32) * GOLDEN;
}

/* Whether the board has been met before with fewer detours, or if asked with as few. A clash
 * of fingerprints loses a board, which a beam does all the time. */
static bool met_before(Beam *beam, const Board *board, bool or_as_few) {
    uint64_t print = fingerprint(board, beam->ops.run_is_its_head);
    uint32_t *entry = &beam->seen[print >> (64 - beam->seen_bits)];
    uint32_t mine = ((uint32_t)(print >> 8) & ~(uint32_t)MAX_DETOURS) | board->detours;
    if ((*entry ^ mine) <= MAX_DETOURS && *entry < mine + or_as_few) return true;
    *entry = mine;
    return false;
}

/* Quickselect: leaves the `width` lowest scores, in no order. */
static void keep_best(Beam *beam, uint32_t width) {
    if (beam->candidate_count <= width) return;
    Candidate *all = beam->candidates;
    int last = (int)width - 1;
    for (int low = 0, high = (int)beam->candidate_count - 1; low < high;) {
        int pivot = all[last].score, left = low, right = high;
        while (left <= right) {
            while (all[left].score < pivot) left++;
            while (all[right].score > pivot) right--;
            if (left > right) break;
            Candidate held = all[left];
            all[left++] = all[right];
            all[right--] = held;
        }
        if (right < last) low = left;
        if (last < left) high = right;
    }
    beam->cutoff = all[last].score;
    beam->candidate_count = width;
    beam->overflowed = true;
}

/* Counts one more in a crowd, and returns about twice the logarithm of its size. */
static int join_crowd(Beam *beam, uint64_t kind) {
    uint64_t size = ++beam->crowds[(kind ^ kind >> 31) * GOLDEN >> (64 - CROWD_BITS)];
    return highest(size * size | 1);
}

/* A penalty for being like earlier candidates. Without it the beam fills with variations
 * on one plan, and dies with that plan. */
static int crowding(Beam *beam, const Board *board) {
    uint64_t depths = 1;
    const Game *game = beam->layout.game;
    for (int column = 0; column < game->columns + has_reserve(game); column++)
        depths = depths << 8 | board->depth[column];
    return DEPTHS_CROWDING * join_crowd(beam, depths) +
           SPARES_CROWDING * join_crowd(beam, board->cells | board->talon.left);
}

static void consider(Beam *beam, Link link, uint32_t width) {
    const Layout *layout = &beam->layout;
    Board board = beam->boards[link.parent];
    beam->ops.take(layout, &board, link.step, NULL);
    if (board.detours >= beam->limit) return;
    if (board.home == DECK) {
        beam->won = true;
        beam->win = link;
        beam->win_layer = beam->layer + 1;
        beam->limit = board.detours;
        return;
    }
    if (met_before(beam, &board, true)) return;
    Rating rating = beam->ops.rate(layout, &board, &beam->weights);
    if (beam->guide.pull) rating.score += straying(&beam->guide, layout, &board);
    if (rating.fewest_detours >= beam->limit || rating.score >= beam->cutoff) return;
    int score = rating.score + crowding(beam, &board);
    if (score >= beam->cutoff) return;
    beam->candidates[beam->candidate_count++] = (Candidate){score, link};
    if (beam->candidate_count == 2 * width) keep_best(beam, width);
}

static void note_progress(Beam *beam, const Board *board) {
    int to_do = CARDS - count(board->home) + count_out_of_reach(board);
    if (to_do >= beam->least_to_do) return;
    beam->least_to_do = to_do;
    beam->record_layer = beam->layer;
}

/* Turns the candidates into the next layer. */
static void promote(Beam *beam) {
    Board *boards = beam->spare_boards;
    Link *links = &beam->links[beam->layer++ * beam->capacity];
    beam->size = 0;
    for (uint32_t i = 0; i < beam->candidate_count && beam->layer < MAX_LAYERS; i++) {
        Link link = beam->candidates[i].link;
        Board *board = &boards[beam->size];
        *board = beam->boards[link.parent];
        beam->ops.take(&beam->layout, board, link.step, NULL);
        if (!met_before(beam, board, false)) links[beam->size++] = link;
        note_progress(beam, board);
    }
    if (beam->layer > beam->record_layer + PATIENCE) beam->size = 0;
    beam->spare_boards = beam->boards;
    beam->boards = boards;
}

/* Interpolates the weights for the stage that the layer's first board has reached. */
static void set_weights(Beam *beam) {
    int left = count_out_of_reach(beam->boards), all = beam->ops.out_of_reach_at_deal;
    for (int i = 0; i < beam->ops.features; i++)
        beam->weights.of[i] = weight_at(beam->ops.weights[i], left, all);
}

uint32_t beam_advance(Beam *beam, uint32_t width, uint64_t budget) {
    const Layout *layout = &beam->layout;
    uint32_t nodes = 0;
    set_weights(beam);
    __builtin_memset(beam->crowds, 0, sizeof beam->crowds);
    beam->candidate_count = 0;
    beam->cutoff = INT32_MAX;
    for (uint32_t parent = 0; parent < beam->size; parent++) {
        Step steps[MAX_STEPS];
        int step_count = beam->ops.steps(layout, &beam->boards[parent], steps);
        for (int i = 0; i < step_count && nodes < budget; i++, nodes++)
            consider(beam, (Link){(uint16_t)parent, steps[i]}, width);
    }
    keep_best(beam, width);
    promote(beam);
    return nodes;
}

void beam_write_win(const Beam *beam, Line *line) {
    Step steps[MAX_LAYERS];
    Link link = beam->win;
    for (uint32_t layer = beam->win_layer; layer--;) {
        steps[layer] = link.step;
        if (layer) link = beam->links[(layer - 1) * beam->capacity + link.parent];
    }
    Board board = beam->root;
    beam->ops.settle(&beam->layout, &board, line);
    for (uint32_t i = 0; i < beam->win_layer; i++)
        beam->ops.take(&beam->layout, &board, steps[i], line);
}
