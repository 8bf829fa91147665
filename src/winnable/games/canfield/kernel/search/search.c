/* The exact Canfield search. It runs in short rounds that each start from the top in a new order,
 * and the table keeps what earlier rounds have decided. The longer it runs, the more easier games
 * it tries each board in first. */
#include "explore.h"
#include "line.h"

/* An easier game, and the boards after which it is used. */
typedef struct {
    uint8_t front;
    uint32_t from;
} Stage;

static const Stage STAGES[] = {{3, 200}, {12, 900}, {24, 10000}, {18, 22500}, {6, 40000}};

enum {
    STATE_BYTES = 4096, /* the same whatever the size of a pointer */
    SHORTEST_ROUND = 100,
    LONGEST_ROUND = 20000,
    NOISE = 300,
};

typedef struct {
    Explorer explorer;
    Board start;
} Canfield;

_Static_assert(sizeof(Canfield) <= STATE_BYTES, "the state must fit its share of the arena");

Status canfield_begin(Search *search) {
    Canfield *canfield = search->state = arena_take(search, STATE_BYTES);
    if (!canfield) return OUT_OF_MEMORY;
    Explorer *explorer = &canfield->explorer;
    *explorer = (Explorer){0};
    canfield->start = canfield_read(&explorer->deal, &search->start, search->rules_off);
    Means exact = (search->rules_off & WASTE_DOMINANCE ? CURSOR_MEANS : 0) |
                  (search->rules_off & HEIGHT_DOMINANCE ? HEIGHT_MEANS | LOOSE_MEANS : 0);
    return table_begin(&explorer->transpositions, search, exact) ? RUNNING : OUT_OF_MEMORY;
}

static Outcome next_round(Canfield *canfield) {
    Explorer *explorer = &canfield->explorer;
    uint32_t rules = explorer->deal.rules;
    uint64_t length = SHORTEST_ROUND + explorer->boards / 6;
    explorer->limit = explorer->boards + (length < LONGEST_ROUND ? length : LONGEST_ROUND);
    canfield_shuffle(&explorer->order, &explorer->deal, explorer->boards ? NOISE : 1);
    for (size_t i = 0; i < sizeof STAGES / sizeof *STAGES && rules & RELAX_STOCK; i++) {
        if (explorer->boards >= STAGES[i].from || !(rules & REAL_FIRST))
            explorer->probed |= only(STAGES[i].front);
    }
    return canfield_explore(explorer, canfield->start);
}

Status canfield_run(Search *search, uint64_t until) {
    Canfield *canfield = search->state;
    Explorer *explorer = &canfield->explorer;
    while (search->nodes < until) {
        Outcome outcome = next_round(canfield);
        search->nodes = explorer->boards;
        if (outcome == LOSES) return UNWINNABLE;
        if (outcome == WINS) {
            bool fits = canfield_write_win(search, &explorer->deal, canfield->start, explorer->path,
                                           explorer->path_length);
            return fits ? WON : OUT_OF_MEMORY;
        }
        if (explorer->transpositions.full) return OUT_OF_MEMORY;
    }
    return RUNNING;
}
