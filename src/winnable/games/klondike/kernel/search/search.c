/* The exact Klondike search. It runs in short rounds that each start from the top in a new
 * order, so one bad early play cannot hide a win for long; the table of lost boards keeps the
 * work of earlier rounds. The longer it runs, the more it leans on easier games, which keep more
 * and more of the talon in order. One that is lost decides a board at a small part of its cost,
 * and one that is won shows in which order to try the cards. */
#include "explore.h"
#include "line.h"

/* An easier game, and the boards after which it is played from the top, and from every board. */
typedef struct {
    uint8_t front;
    uint16_t played_from, probed_from;
} Stage;

/* Each ends with the real game. Draw 1's easier game differs only in its swaps. */
static const Stage DRAW_1_STAGES[] = {{0, 300, 2000}, {REAL, 0, 0}};
static const Stage DRAW_3_STAGES[] = {
    {3, 300, 3000}, {6, 800, 9000}, {12, 1800, 10000}, {18, 20000, 20000}, {REAL, 0, 0}};

enum {
    STATE_BYTES = 128 * 1024, /* the same whatever the size of a pointer */
    FIRST_ROUND = 300,
    SHORTEST_ROUND = 50,
    LONGEST_ROUND = 8192,
};

typedef struct {
    Explorer explorer;
    Board start;
    const Stage *stages, *unwon; /* the first that has not been won from the top */
} Klondike;

_Static_assert(sizeof(Klondike) <= STATE_BYTES, "the state must fit its share of the arena");

static Means exact_means(uint32_t rules) {
    return (rules & WASTE_DOMINANCE ? 0 : CURSOR_MEANS) |
           (rules & PLACED_DOMINANCE ? 0 : HEIGHT_MEANS | LOOSE_MEANS);
}

Status klondike_begin(Search *search) {
    Klondike *klondike = search->state = arena_take(search, STATE_BYTES);
    if (!klondike) return OUT_OF_MEMORY;
    __builtin_memset(klondike, 0, sizeof *klondike);
    Explorer *explorer = &klondike->explorer;
    read_board(&explorer->deal, &klondike->start, &search->start, search->rules_off);
    if (!moves_begin(&explorer->moves, search) ||
        !table_begin(&explorer->transpositions, search, exact_means(explorer->deal.rules)))
        return OUT_OF_MEMORY;
    order_begin(&explorer->order, &explorer->deal);
    klondike->stages = search->start.game->draw == 1 ? DRAW_1_STAGES : DRAW_3_STAGES;
    klondike->unwon = klondike->stages;
    return RUNNING;
}

static bool is_due(const Explorer *explorer, uint64_t boards) {
    uint32_t rules = explorer->deal.rules;
    return rules & RELAX_STOCK && (explorer->boards >= boards || !(rules & REAL_FIRST));
}

static Outcome easier_round(Klondike *klondike) {
    Explorer *explorer = &klondike->explorer;
    Board board = easier_board(klondike->start, &explorer->deal, klondike->unwon->front);
    Outcome outcome = explore(explorer, board);
    if (outcome != WINS) return outcome;
    learn_order(&explorer->order, &explorer->deal, board, explorer->path, explorer->path_length);
    klondike->unwon++;
    return UNDECIDED;
}

static Outcome next_round(Klondike *klondike) {
    Explorer *explorer = &klondike->explorer;
    uint64_t length = explorer->limit ? SHORTEST_ROUND + explorer->boards / 25 : FIRST_ROUND;
    if (explorer->limit) shuffle_order(&explorer->order, &explorer->deal);
    explorer->limit = explorer->boards + (length < LONGEST_ROUND ? length : LONGEST_ROUND);
    const Stage *stage = klondike->stages;
    for (; stage < klondike->unwon; stage++)
        explorer->probed |= (uint32_t)is_due(explorer, stage->probed_from) << stage->front;
    if (stage->front != REAL && is_due(explorer, stage->played_from)) return easier_round(klondike);
    return explore(explorer, klondike->start);
}

Status klondike_run(Search *search, uint64_t until) {
    Klondike *klondike = search->state;
    Explorer *explorer = &klondike->explorer;
    while (search->nodes < until) {
        Outcome outcome = next_round(klondike);
        search->nodes = explorer->boards + explorer->depth_game.nodes;
        if (outcome == LOSES) return UNWINNABLE;
        if (outcome == WINS)
            return write_win(search, explorer, klondike->start) ? WON : OUT_OF_MEMORY;
        if (is_out_of_memory(explorer)) return OUT_OF_MEMORY;
    }
    return RUNNING;
}
