/* Klondike's table for the fair player: see fair/ops.h. */
#include "../search/line.h"
#include "fair/trim.h"
#include "features.h"

enum {
    STATE_BYTES = 128 * 1024, /* the same whatever the size of a pointer */
    ENDGAME_BOARDS = 2000,    /* a talon with more ways to play it than this is taken to come out */
};

/* The scout, and its last listing. */
typedef struct {
    Scout scout;
    Sight listed;
    Reveal reveals[MOST_REVEALS];
} Lister;

_Static_assert(sizeof(Lister) <= STATE_BYTES, "the state must fit its share of the arena");
_Static_assert(offsetof(Lister, scout.boards) == 0, "shared code counts its work there");
_Static_assert(sizeof(Sight) <= sizeof((PackedSight){0}.own), "a sight must fit when packed");

static void pack(PackedSight *packed, const Sight *sight) {
    packed->buried = sight->board.columns.buried;
    packed->pile = sight->turning;
    packed->depth = (uint8_t)(sight->depths[sight->turning] - 1);
    __builtin_memcpy(packed->own, sight, sizeof *sight);
}

static Sight unpack(const PackedSight *packed) {
    Sight sight;
    __builtin_memcpy(&sight, packed->own, sizeof sight);
    return sight;
}

static void *begin(Search *search) {
    Lister *lister = arena_take(search, STATE_BYTES);
    return lister && scout_begin(&lister->scout, search) ? lister : NULL;
}

static void read_packed(void *scout, const Position *position, PackedSight *packed) {
    Sight sight = read_sight(&((Scout *)scout)->deal, position);
    pack(packed, &sight);
}

static Cards unmoved(const PackedSight *packed) {
    Board board = unpack(packed).board;
    return board.columns.roots | board.talon.cards | board.loose;
}

static int list_packed(void *scout, const PackedSight *packed, uint32_t steps,
                       PackedSight reveals[MOST_REVEALS]) {
    Lister *lister = scout;
    lister->listed = unpack(packed);
    int count = list_reveals(scout, &lister->listed, steps, lister->reveals);
    for (int i = 0; i < count; i++) pack(&reveals[i], &lister->reveals[i].sight);
    return count;
}

/* The cards whose moves belong to the plan, or are safe and need no draw. */
static CardSet wanted_cards(const Board *start, const Position *position, const Board *end) {
    Card waste_top = top_card(&position->piles[WASTE]);
    Cards at_hand = ~start->loose | (waste_top == NO_CARD ? 0 : only(spot_of(waste_top)));
    Cards wanted = start->talon.cards | start->columns.roots | (safe_cards(end->home) & at_hand);
    CardSet cards = 0;
    for (; wanted; wanted &= wanted - 1) cards |= set_of(card_at(lowest(wanted)));
    return cards;
}

static void write_reveal(void *state, const Position *position, int index, Line *line) {
    Lister *lister = state;
    Scout *scout = &lister->scout;
    const Reveal *reveal = &lister->reveals[index];
    const Sight *sight = &lister->listed;
    Play plays[CARDS], *first = plays + CARDS;
    for (uint32_t step = reveal->step; step; step = scout->steps[step].from)
        *--first = scout->steps[step].play;
    Plan plan = {sight->board, sight->covers, first, (int)(plays + CARDS - first)};
    write_plan(line, position, &scout->deal, &scout->moves, &plan);
    /* The search sends home all that can come back, which a person need not do. */
    trim(position, line, wanted_cards(&sight->board, position, &reveal->sight.board));
}

static void turn_up_packed(PackedSight *packed, int spot) {
    Sight sight = turn_up(unpack(packed), spot);
    pack(packed, &sight);
}

static void describe(void *scout, const PackedSight *packed, Bags *bags) {
    Sight sight = unpack(packed);
    describe_sight(scout, &sight, bags);
}

static bool wins_open(void *scout, const PackedSight *packed) {
    Sight sight = unpack(packed);
    settle(&sight.board, &((Scout *)scout)->deal);
    Reach reach = find_reach(scout, &sight, ENDGAME_BOARDS);
    return !reach.fewest || reach.boards == ENDGAME_BOARDS;
}

const FairOps KLONDIKE_FAIR = {
    FEATURE_ROWS, begin, read_packed, unmoved, list_packed, write_reveal, turn_up_packed, describe,
    wins_open,
};
