/* The exact Klondike search. It runs in short rounds that each start from the top in a new
 * order, so one bad early play cannot hide a win for long; the table of lost boards keeps the
 * work of earlier rounds. In Draw 3 most rounds go first to a series of easier games, which
 * keep more and more of the talon in order. One that is lost decides the real game at a small
 * part of its cost, and one that is won shows in which order to try the cards. */
#include "explore.h"
#include "line.h"

static const uint8_t FRONTS[] = {0, 3, 6, 12};

enum {
    STATE_BYTES = 128 * 1024, /* the same whatever the size of a pointer */
    SHORTEST_ROUND = 300,
    LONGEST_ROUND = 8192,
};

typedef struct {
    Explorer explorer;
    Board start;
    uint32_t rounds;
    uint8_t fronts_won;
} Klondike;

_Static_assert(sizeof(Klondike) <= STATE_BYTES, "the state must fit its share of the arena");

Status klondike_begin(Search *search) {
    Klondike *klondike = search->state = arena_take(search, STATE_BYTES);
    if (!klondike) return OUT_OF_MEMORY;
    __builtin_memset(klondike, 0, sizeof *klondike);
    Explorer *explorer = &klondike->explorer;
    read_board(&explorer->deal, &klondike->start, &search->start, search->rules_off);
    if (!moves_begin(&explorer->moves, search) ||
        !table_begin(&explorer->transpositions, search, explorer->deal.rules & WASTE_DOMINANCE))
        return OUT_OF_MEMORY;
    order_begin(&explorer->order, &explorer->deal);
    explorer->front = -1;
    return RUNNING;
}

static bool is_easier_round(const Klondike *klondike) {
    return klondike->explorer.deal.rules & RELAX_STOCK && klondike->start.talon.cards &&
           klondike->fronts_won < sizeof FRONTS && klondike->rounds % 3;
}

static Outcome easier_round(Klondike *klondike) {
    Explorer *explorer = &klondike->explorer;
    explorer->front = FRONTS[klondike->fronts_won];
    Board board = loosen(klondike->start, &explorer->deal, explorer->front);
    Outcome outcome = explore(explorer, EASIER, board);
    if (outcome != WINS) return outcome;
    learn_order(&explorer->order, &explorer->deal, board, explorer->path, explorer->path_length);
    klondike->fronts_won++;
    return UNDECIDED;
}

static Outcome next_round(Klondike *klondike) {
    Explorer *explorer = &klondike->explorer;
    uint64_t length = SHORTEST_ROUND + explorer->boards / 64;
    explorer->limit = explorer->boards + (length < LONGEST_ROUND ? length : LONGEST_ROUND);
    if (klondike->rounds) shuffle_order(&explorer->order, &explorer->deal);
    Outcome outcome = is_easier_round(klondike) ? easier_round(klondike)
                                                : explore(explorer, REAL, klondike->start);
    klondike->rounds++;
    return outcome;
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
