/* Penguin by best-first search, in a quick pass and then an exact one. A node is one expanded
 * state; the game is unwinnable once the exact pass has expanded every state within reach. */
#include "frontier.h"
#include "quick.h"

typedef struct {
    Layout layout;
    State start;
    uint32_t rules; /* those in force, with QUICK_PASS until it fails */
    Frontier frontier;
} Penguin;

/* A fixed size, as pointers have none: the frontier gets the same room on every platform. */
enum { PENGUIN_BYTES = 4096 };
_Static_assert(sizeof(Penguin) <= PENGUIN_BYTES, "the search's state must fit its room");

/* The start, once the moves that this pass forces are made. */
static State root(const Penguin *penguin, Transcript *transcript) {
    State state = penguin->start;
    if (penguin->rules & QUICK_PASS) hurry(&state, &penguin->layout, transcript);
    else settle(&state, &penguin->layout, penguin->rules, transcript);
    return state;
}

/* Takes a step and all that it forces; false if this pass has no use for the result. */
INLINE bool advance(State *state, const Penguin *penguin, Step step, Transcript *transcript) {
    if (penguin->rules & QUICK_PASS) return dig(state, &penguin->layout, step, transcript);
    take_step(state, &penguin->layout, step, transcript);
    settle(state, &penguin->layout, penguin->rules, transcript);
    return true;
}

/* Writes out the path from the start to the winning node. */
static Status write_win(Search *search, uint32_t node) {
    const Penguin *penguin = search->state;
    Node *nodes = penguin->frontier.nodes;
    for (nodes[node].next = 0; nodes[node].parent; node = nodes[node].parent)
        nodes[nodes[node].parent].next = node;

    Transcript transcript;
    start_transcript(&transcript, &search->start, &search->line);
    State state = root(penguin, &transcript);
    while ((node = nodes[node].next)) advance(&state, penguin, nodes[node].step, &transcript);
    return transcript.overflowed ? OUT_OF_MEMORY : WON;
}

static Status start_pass(Search *search, uint32_t rules) {
    Penguin *penguin = search->state;
    penguin->rules = rules;
    if (!open_frontier(&penguin->frontier, search->free, search->end)) return OUT_OF_MEMORY;
    State state = root(penguin, NULL);
    push(&penguin->frontier, &state, 0, (Step){0});
    return RUNNING;
}

Status penguin_begin(Search *search) {
    Penguin *penguin = search->state = arena_take(search, PENGUIN_BYTES);
    if (!penguin) return OUT_OF_MEMORY;
    read_state(&penguin->start, &penguin->layout, &search->start);
    return start_pass(search, ~search->rules_off);
}

static void expand(Penguin *penguin, uint32_t node) {
    const State state = penguin->frontier.nodes[node].state;
    Step steps[MAX_STEPS], *end = list_steps(steps, &state, penguin->rules);
    for (Step *step = steps; step < end; step++) {
        State child = state;
        if (advance(&child, penguin, *step, NULL)) push(&penguin->frontier, &child, node, *step);
    }
}

static Status search_one_node(Search *search) {
    Penguin *penguin = search->state;
    if (!make_room(&penguin->frontier)) return OUT_OF_MEMORY;
    uint32_t node = pop(&penguin->frontier);
    if (!node && penguin->rules & QUICK_PASS)
        return start_pass(search, penguin->rules ^ QUICK_PASS);
    if (!node) return UNWINNABLE;
    search->nodes++;
    if (penguin->frontier.nodes[node].state.home == DECK) return write_win(search, node);
    expand(penguin, node);
    return RUNNING;
}

Status penguin_run(Search *search, uint64_t until) {
    Status status = RUNNING;
    while (status == RUNNING && search->nodes < until) status = search_one_node(search);
    return status;
}
