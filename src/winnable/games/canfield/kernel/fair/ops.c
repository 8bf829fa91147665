/* Canfield's table for the fair player: see fair/ops.h. A sight is a board, since that does not
 * hold the order of the reserve. */
#include "../search/line.h"
#include "features.h"

enum { STATE_BYTES = 4096 }; /* the same whatever the size of a pointer */

_Static_assert(sizeof(Scout) <= STATE_BYTES, "the state must fit its share of the arena");
_Static_assert(offsetof(Scout, boards) == 0, "shared code counts its work there");
_Static_assert(sizeof(Board) <= sizeof((PackedSight){0}.own), "a board must fit when packed");

static void pack(PackedSight *sight, const Board *board) {
    sight->buried = buried_cards(board);
    sight->pile = RESERVE;
    sight->depth = (uint8_t)(board->reserve - 1);
    __builtin_memcpy(sight->own, board, sizeof *board);
}

static Board board_of(const PackedSight *sight) {
    Board board;
    __builtin_memcpy(&board, sight->own, sizeof board);
    return board;
}

static void *begin(Search *search) {
    Scout *scout = arena_take(search, STATE_BYTES);
    Step *steps = arena_take(search, MOST_STEPS * sizeof(Step));
    Visit *visits = arena_take(search, sizeof(Visit) << VISIT_BITS);
    if (!scout || !steps || !visits) return NULL;
    *scout = (Scout){.steps = steps, .visits = visits};
    __builtin_memset(visits, 0, sizeof(Visit) << VISIT_BITS);
    return scout;
}

static void read_sight(void *scout, const Position *position, PackedSight *sight) {
    Deal *deal = &((Scout *)scout)->deal;
    Board board = canfield_read(deal, position, 0);
    __builtin_memset(deal->tops, 0, sizeof deal->tops);
    pack(sight, &board);
}

static Cards unmoved(const PackedSight *sight) {
    Board board = board_of(sight);
    return keys_of(&board) | board.talon.cards;
}

static int list_reveals(void *state, const PackedSight *sight, uint32_t steps,
                        PackedSight reveals[MOST_REVEALS]) {
    Scout *scout = state;
    Board board = board_of(sight);
    int count = canfield_list_reveals(scout, &board, steps);
    for (int i = 0; i < count; i++) {
        board = scout->steps[scout->reveals[i].step].board;
        make_play(&board, &scout->deal, scout->reveals[i].play);
        pack(&reveals[i], &board);
    }
    return count;
}

static void write_step(const Scout *scout, uint32_t step, Position *position, Line *line) {
    if (!step) return;
    write_step(scout, scout->steps[step].from, position, line);
    canfield_write_play(line, position, scout->steps[step].play);
}

static void write_reveal(void *state, const Position *position, int index, Line *line) {
    const Scout *scout = state;
    Position played = *position;
    line->count = 0;
    write_step(scout, scout->reveals[index].step, &played, line);
    canfield_write_play(line, &played, scout->reveals[index].play);
}

static void turn_up(PackedSight *sight, int spot) {
    Board board = board_of(sight);
    board.top = only(spot);
    pack(sight, &board);
}

static void describe(void *scout, const PackedSight *sight, Bags *bags) {
    Board board = board_of(sight);
    canfield_describe(scout, &board, bags);
}

static bool wins_open(void *scout, const PackedSight *sight) {
    Board board = board_of(sight);
    return canfield_wins_open(scout, &board);
}

const FairOps CANFIELD_FAIR = {
    .rows = FEATURE_ROWS,
    .begin = begin,
    .read = read_sight,
    .unmoved = unmoved,
    .list_reveals = list_reveals,
    .write_reveal = write_reveal,
    .turn_up = turn_up,
    .describe = describe,
    .wins_open = wins_open,
};
