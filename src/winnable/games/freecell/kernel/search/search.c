#include "quick.h"

typedef enum { SINGLE, QUICK, MORE, AGAIN = 4 } Kind;

typedef struct {
    State state;
    uint32_t entry, next;
} Node;

typedef struct {
    uint32_t parent, next;
    Step step;
} Entry;

enum { BUCKETS_BITS = 20 };

typedef struct {
    Layout layout;
    Burdens burdens;
    State start;
    uint32_t rules;
    Node *nodes;
    Entry *entries; /* downwards */
    uint32_t node_count, entry_count;
    uint32_t *slots, slot_count;
    int cheapest;
    uint32_t queues[COSTS];
} FreeCell;

INLINE bool advance(State *state, const FreeCell *game, Step step, Transcript *transcript) {
    if ((step.taps & 3) == QUICK) return take_quick_step(state, &game->layout, step, transcript);
    shift(state, &game->layout, only(step.slot), step.from, step.to, transcript);
    if (game->rules & SAFE_HOME) settle(state, &game->layout, transcript);
    return true;
}

static inline void push(FreeCell *game, int cost, uint32_t parent, Step step) {
    if (cost >= COSTS) cost = COSTS - 1;
    if (cost < 0) cost = 0;
    *(game->entries - ++game->entry_count) = (Entry){parent, game->queues[cost], step};
    game->queues[cost] = game->entry_count;
    if (cost < game->cheapest) game->cheapest = cost;
}

static bool alike(const State *a, const State *b) {
    return a->home == b->home && a->cells == b->cells && a->buried == b->buried;
}

static bool same(const State *a, const State *b) {
    for (int column = 0; column < COLUMNS; column++) {
        if (a->run[column] == b->run[column] || !a->run[column]) continue;
        if (a->depth[column] || !(b->tops & only(a->top[column]))) return false;
        int other = column_of(b, a->top[column]);
        if (b->depth[other] || b->run[other] != a->run[column]) return false;
    }
    return true;
}

static uint32_t hash_of(const State *state) {
    uint64_t mixed = state->home * 0x9E3779B97F4A7C15ULL + state->cells * 0xBF58476D1CE4E5B9ULL +
                     state->buried * 0x94D049BB133111EBULL;
    if (!OPT(6)) mixed += state->tops * 0xD6E8FEB86659FD93ULL;
    return (uint32_t)((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93ULL >> 32);
}

static Status write_win(Search *search, uint32_t node) {
    FreeCell *game = search->state;
    Node *nodes = game->nodes;
    for (nodes[node].next = 0; node > 1; node = (game->entries - nodes[node].entry)->parent)
        nodes[(game->entries - nodes[node].entry)->parent].next = node;
    Transcript transcript = {.line = &search->line};
    for (int cell = 0; cell < CELLS; cell++) {
        transcript.cells[cell] = NO_SLOT;
        for (int slot = 0; slot < CARDS && search->start.piles[CELL + cell].count; slot++)
            if (game->layout.card[slot] == top_card(&search->start.piles[CELL + cell])) transcript.cells[cell] = (uint8_t)slot;
    }
    State state = game->start;
    if (game->rules & SAFE_HOME) settle(&state, &game->layout, &transcript);
    while ((node = nodes[node].next)) advance(&state, game, (game->entries - nodes[node].entry)->step, &transcript);
    return search->line.count == LINE_CAPACITY ? OUT_OF_MEMORY : WON;
}

static void expand(FreeCell *game, uint32_t node, Kind kind, int cost) {
    const State *state = &game->nodes[node].state;
    Step steps[MOST_STEPS], *end = kind == QUICK ? quick_steps(steps, state) : single_steps(steps, state);
    if (kind == QUICK) push(game, cost + W[26], node, step_of(0, 0, 0, MORE));
    for (Step *step = steps; step < end; step++) {
        State child = *state;
        step->taps = kind;
        if (advance(&child, game, *step, NULL))
            push(game, estimate(&child, &game->layout, &game->burdens) + (kind == SINGLE ? W[39] : 0), node, *step);
    }
}

Status freecell_begin(Search *search) {
    FreeCell *game = search->state = arena_take(search, sizeof(FreeCell));
    if (!game) return OUT_OF_MEMORY;
    Board board;
    lay_out(&game->layout, &board, &search->start);
    State state = {.home = board.home, .cells = board.cells, .free_cells = CELLS - count(board.cells)};
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = state.run[column] = board.run[column];
        state.depth[column] = board.depth[column];
        state.top[column] = board.top[column];
        state.tops |= run & -run;
        state.buried |= game->layout.buried[column][board.depth[column]].cards;
        state.empty_columns += !run;
    }
    game->start = state;
    game->rules = ~search->rules_off;
    weigh_layout(&game->burdens, &game->layout, &state);
    __builtin_memset(game->queues, 0, sizeof game->queues);
    game->slots = arena_take(search, 4 << BUCKETS_BITS);
    if (!game->slots) return OUT_OF_MEMORY;
    game->slot_count = 256;
    __builtin_memset(game->slots, 0, 4 * 256);
    game->nodes = (Node *)search->free;
    game->entries = (Entry *)search->end;
    game->entry_count = 0;
    game->node_count = 1;
    game->cheapest = COSTS;
    if (game->rules & SAFE_HOME) settle(&state, &game->layout, NULL);
    game->nodes[1] = (Node){state, 0, 0};
    if (state.home == DECK) return write_win(search, 1);
    game->slots[hash_of(&state) & 255] = 1;
    expand(game, 1, game->rules & QUICK_STEPS ? QUICK : SINGLE, estimate(&state, &game->layout, &game->burdens));
    return RUNNING;
}

Status freecell_run(Search *search, uint64_t until) {
    FreeCell *game = search->state;
    while (search->nodes < until) {
        if ((uint8_t *)(game->nodes + game->node_count + 2) > (uint8_t *)(game->entries - game->entry_count - MOST_STEPS - 1)) return OUT_OF_MEMORY;
        while (game->cheapest < COSTS && !game->queues[game->cheapest]) game->cheapest++;
        if (game->cheapest == COSTS) return UNWINNABLE;
        int cost = game->cheapest;
        uint32_t at = game->queues[cost];
        Entry entry = *(game->entries - at);
        game->queues[cost] = entry.next;
        if (entry.step.taps == MORE) {
            search->nodes++;
            expand(game, entry.parent, SINGLE, cost);
            continue;
        }
        Node *node = &game->nodes[game->node_count + 1];
        node->state = game->nodes[entry.parent].state;
        advance(&node->state, game, entry.step, NULL);
#ifdef LAB
        evals++;
#endif
        uint32_t *slot = &game->slots[hash_of(&node->state) & (game->slot_count - 1)];
        bool seen = false; int likes = 0;
        for (uint32_t other = *slot; other && !seen; other = game->nodes[other].next)
            if (alike(&node->state, &game->nodes[other].state)) likes++, seen = same(&node->state, &game->nodes[other].state);
        if (seen) continue;
        if (likes && !(entry.step.taps & AGAIN) && OPT(7)) {
            entry.step.taps |= AGAIN;
            push(game, cost + W[27], entry.parent, entry.step);
            continue;
        }
        node->entry = at;
        node->next = *slot;
        *slot = ++game->node_count;
        search->nodes++;
        if (node->state.home == DECK) return write_win(search, game->node_count);
        expand(game, game->node_count, game->rules & QUICK_STEPS ? QUICK : SINGLE, cost);
        if (game->node_count > game->slot_count && game->slot_count < 1 << BUCKETS_BITS) {
            game->slot_count *= 4;
            __builtin_memset(game->slots, 0, 4 * game->slot_count);
            for (uint32_t i = 1; i <= game->node_count; i++) {
                slot = &game->slots[hash_of(&game->nodes[i].state) & (game->slot_count - 1)];
                game->nodes[i].next = *slot;
                *slot = i;
            }
        }
    }
    return RUNNING;
}
