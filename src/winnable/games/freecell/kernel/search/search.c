/* FreeCell by best-first search, in a hasty pass and then an exact one. The exact pass queues a
 * state's quick steps at once, and its single moves only when nothing cheaper is left. A node is
 * one such expansion; the game is unwinnable once every state within reach has had both. */
#include "estimate.h"
#include "frontier.h"
#include "quick.h"

/* What an edge stands for. There is no stock, so its step's `taps` holds this. */
typedef enum { SINGLE, QUICK, EVERY_SINGLE } Kind;

enum {
    HASTY_NODES = 300, /* by then it has likely thrown the win away */
    CROWD_BITS = 10,
};

/* Costs beside the estimate, tuned with it. */
enum {
    LEAST_COST = 200, /* keeps costs above zero */
    PARK_TOLL = 50,   /* a toll stays with all the states that follow the step */
    SINGLE_TOLL = 20,
    SINGLES_WAIT = 1000,
    SAME_BURIED = 46,
    SAME_CELLS = 13,
};

typedef struct {
    Deal deal;
    State start;
    uint32_t rules;                   /* those in force, with HASTY_PASS until it fails */
    uint32_t crowds[1 << CROWD_BITS]; /* how many states have had the same cards buried or parked */
    Frontier frontier;
} FreeCell;

/* A fixed size, as pointers have none: the frontier gets the same room on every platform. */
enum { FREECELL_BYTES = 20 * 1024 };
_Static_assert(sizeof(FreeCell) <= FREECELL_BYTES, "the search's state must fit its room");

/* The start, once the moves that this pass forces are made. */
static State root(const FreeCell *game, Transcript *transcript) {
    State state = game->start;
    if (game->rules & HASTY_PASS) hurry(&state, &game->deal, true, transcript);
    else if (game->rules & SAFE_HOME) send_home(&state, &game->deal, false, transcript);
    return state;
}

/* Takes a step and all that it forces; false if there is no use for the result. */
INLINE bool advance(State *state, const FreeCell *game, Step step, Transcript *transcript) {
    const Deal *deal = &game->deal;
    if (step.taps == QUICK)
        return take_quick_step(state, deal, step, game->rules & HASTY_PASS, transcript);
    shift(state, deal, only(step.slot), step.from, step.to, transcript);
    if (game->rules & SAFE_HOME) send_home(state, deal, false, transcript);
    return true;
}

/* Writes out the path from the start to the winning node. */
static Status write_win(Search *search, uint32_t node) {
    const FreeCell *game = search->state;
    Node *nodes = game->frontier.nodes;
    for (nodes[node].edge.next = 0; nodes[node].edge.node; node = nodes[node].edge.node)
        nodes[nodes[node].edge.node].edge.next = node;

    Transcript transcript = start_transcript(&search->start, &search->line);
    State state = root(game, &transcript);
    while ((node = nodes[node].edge.next))
        advance(&state, game, nodes[node].edge.step, &transcript);
    return transcript.overflowed ? OUT_OF_MEMORY : WON;
}

static inline int toll(Step step) {
    return step.taps == SINGLE ? SINGLE_TOLL : step.to == CELL ? PARK_TOLL : 0;
}

static inline uint32_t *crowd(FreeCell *game, Cards cards) {
    return &game->crowds[cards * 0x9E3779B97F4A7C15ULL >> (64 - CROWD_BITS)];
}

/* About twice the logarithm of a crowd's size. */
static inline int crowding(FreeCell *game, Cards cards) {
    uint64_t size = *crowd(game, cards) + 1ULL;
    return highest(size * size);
}

/* A state costs more for being like earlier ones, or the search would stay with one plan. */
static inline int cost_of(FreeCell *game, const State *state, int tolls) {
    return LEAST_COST + tolls + estimate(state, &game->deal.layout) +
           SAME_BURIED * crowding(game, state->buried) + SAME_CELLS * crowding(game, ~state->cells);
}

static void expand(FreeCell *game, uint32_t parent, Kind kind) {
    const Node *node = &game->frontier.nodes[parent];
    Step steps[MOST_STEPS];
    Step *end = kind == QUICK ? quick_steps(steps, &node->state)
                              : single_steps(steps, &node->state, game->rules);
    for (Step *step = steps; step < end; step++) {
        State child = node->state;
        step->taps = (uint8_t)kind;
        if (!advance(&child, game, *step, NULL)) continue;
        int cost = cost_of(game, &child, node->tolls + toll(*step));
        /* Without SAFE_HOME its moves still come first, or hardly a win would be found. */
        if (step->to == HOME && safe_for_home(node->state.home) & only(step->slot)) cost = 0;
        push(&game->frontier, cost, parent, *step);
    }
}

/* Keeps and expands the new node, unless its state is an old one. */
static Status visit(Search *search) {
    FreeCell *game = search->state;
    const Node *new = new_node(&game->frontier);
    uint32_t node = freecell_keep_node(&game->frontier);
    if (!node) return RUNNING;
    search->nodes++;
    if (new->state.home == DECK) return write_win(search, node);
    bool is_quick = game->rules & (HASTY_PASS | QUICK_STEPS);
    if (is_quick && !(game->rules & HASTY_PASS))
        push(&game->frontier, cost_of(game, &new->state, new->tolls) + SINGLES_WAIT, node,
             (Step){.taps = EVERY_SINGLE});
    ++*crowd(game, new->state.buried);
    ++*crowd(game, ~new->state.cells);
    expand(game, node, is_quick ? QUICK : SINGLE);
    return RUNNING;
}

static Status start_pass(Search *search, uint32_t rules) {
    FreeCell *game = search->state;
    game->rules = rules;
    if (!freecell_open_frontier(&game->frontier, search->free, search->end)) return OUT_OF_MEMORY;
    __builtin_memset(game->crowds, 0, sizeof game->crowds);
    *new_node(&game->frontier) = (Node){.state = root(game, NULL)};
    return visit(search);
}

Status freecell_begin(Search *search) {
    FreeCell *game = search->state = arena_take(search, FREECELL_BYTES);
    if (!game) return OUT_OF_MEMORY;
    freecell_read_state(&game->start, &game->deal, &search->start);
    return start_pass(search, ~search->rules_off);
}

static Status follow_one_edge(Search *search) {
    FreeCell *game = search->state;
    Frontier *frontier = &game->frontier;
    if (!freecell_make_room(frontier)) return OUT_OF_MEMORY;
    const Edge *edge = pop(frontier);
    if (game->rules & HASTY_PASS && (!edge || search->nodes >= HASTY_NODES))
        return start_pass(search, game->rules ^ HASTY_PASS);
    if (!edge) return UNWINNABLE;
    if (edge->step.taps == EVERY_SINGLE) {
        search->nodes++;
        expand(game, edge->node, SINGLE);
        return RUNNING;
    }
    const Node *parent = &frontier->nodes[edge->node];
    Node *node = new_node(frontier);
    node->state = parent->state;
    node->edge = *edge;
    node->tolls = parent->tolls + toll(edge->step);
    advance(&node->state, game, edge->step, NULL);
    return visit(search);
}

Status freecell_run(Search *search, uint64_t until) {
    Status status = RUNNING;
    while (status == RUNNING && search->nodes < until) status = follow_one_edge(search);
    return status;
}
