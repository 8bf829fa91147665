/* Each buried card, root and talon card has a bag, and so has the table as a whole. Any change here
 * needs newly trained weights. */
#include "features.h"

#include "facts.h"

static const int FIRST_ROWS[KINDS] = {0, 1349, 2708, 4559};

enum { STAGES = 3 * FULL_RESERVE };

typedef struct {
    Writer writer;
    const Board *board;
    const Facts *facts;
    Reach reach;
    int stage; /* the buried cards, and how many roots are free */
} Sheet;

enum { WAY_CODES = 4 * 3 * 3 };

static inline int code_of(Way way) {
    int table = at_most(2, (way.table + 1) / 2);
    return (at_most(3, way.buried) * 3 + at_most(2, way.talon)) * 3 + table;
}

static inline void open_card(Sheet *sheet, Kind kind, int spot) {
    Writer *writer = &sheet->writer;
    const Facts *card = &sheet->facts[spot], *twin = &sheet->facts[spot ^ 1];
    const Facts *lower = &sheet->facts[previous_in_suit(spot)];
    const Facts *higher = &sheet->facts[next_in_suit(spot)];
    const Reach *reach = &sheet->reach;
    open_bag(writer, kind);
    add(writer, sheet->stage, STAGES);
    add_two(writer, spot / 4, RANKS, card->distance, DISTANCES);
    add_two(writer, reach->delay[HAS_ROOM][spot], DELAYS, reach->delay[IS_WANTED][spot], DELAYS);
    add_two(writer, card[4].pair, PAIR_STATES, twin->state / 3, 4);
    add_two(writer, twin->state, STATES, twin->distance, DISTANCES);
    add(writer, card[8].pair, PAIR_STATES);
    add(writer, card[-4].pair, PAIR_STATES);
    add_two(writer, lower->state, STATES, card[-8].state, STATES);
    add_two(writer, higher->state, STATES, lower->distance, DISTANCES);
    add_two(writer, code_of(card->home), WAY_CODES, at_most(4, card->home.length / 2), 5);
    add_two(writer, code_of(card->column), WAY_CODES, at_most(4, card->column.length), 5);
    add_two(writer, at_most(3, card->roots_waiting), 4, at_most(5, card->buried_waiting), 6);
    add_two(writer, at_most(5, card->root_above), 6, at_most(4, card->buried_above), 5);
}

static void describe_reserve_and_roots(Sheet *sheet) {
    Writer *writer = &sheet->writer;
    const Board *board = sheet->board;
    Cards buried = buried_cards(board);
    for (Cards rest = buried; rest; rest &= rest - 1) {
        int spot = lowest(rest);
        open_card(sheet, BURIED_BAG, spot);
        bool follows_another = buried & lower_in_suit(spot);
        add_two(writer, follows_another, 2, sheet->facts[spot].home.length, RANKS);
        close_bag(writer);
    }
    for (Cards rest = board->roots; rest; rest &= rest - 1) {
        int spot = lowest(rest), length = 0;
        Cards placed = pairs(board->table & ~board->roots);
        while (only(spot) >> 4 * (length + 1) & placed) length++;
        open_card(sheet, ROOT_BAG, spot);
        add_two(writer, sheet->reach.delay[CAN_PLAY][spot], DELAYS, at_most(5, length), 6);
        close_bag(writer);
    }
}

/* How soon a talon card can be out of the way: at once, within reach, or by its distance. */
static inline int ease_of(const Facts *card) {
    return card->state <= FREE_LATER ? card->state - FREE_AT_ONCE : 2 + at_most(3, card->distance);
}

static void describe_talon(Sheet *sheet, const Row *row) {
    enum { NO_NEIGHBOUR = 6, EASES };
    Writer *writer = &sheet->writer;
    const Talon *talon = &sheet->board->talon;
    uint8_t eases[FULL_STOCK + 3];
    __builtin_memset(eases, NO_NEIGHBOUR, sizeof eases);
    int count = 0, at = 0, at_once = 0, later = 0;
    for (uint64_t rest = talon->indices; rest; rest &= rest - 1)
        eases[++count] = (uint8_t)ease_of(&sheet->facts[row->spots[lowest(rest)]]);
    for (uint64_t rest = talon->indices; rest; rest &= rest - 1) {
        int spot = row->spots[lowest(rest)], third = at++ % 3;
        open_card(sheet, TALON_BAG, spot);
        add_two(writer, sheet->reach.delay[IS_OFFERED][spot], DELAYS,
                sheet->reach.delay[CAN_PLAY][spot], DELAYS);
        add_two(writer, at - 1, FULL_STOCK, at_most(2, count - at), 3);
        add_two(writer, at_most(3, at_once) * 4 + at_most(3, later), 16,
                2 * third + (talon->extra >> spot & 1), 6);
        add_two(writer, eases[at + 1] * EASES + eases[at + 2], EASES * EASES, third, 3);
        add_two(writer, eases[at - 1] * EASES + eases[at], EASES * EASES, third, 3);
        close_bag(writer);
        at_once += eases[at] == 0;
        later += eases[at] == 1;
    }
}

static void describe_table(Sheet *sheet) {
    Writer *writer = &sheet->writer;
    const Board *board = sheet->board;
    const Reach *reach = &sheet->reach;
    Cards buried = buried_cards(board), placed = board->table & ~board->roots;
    Cards at_once = uncovered_pairs(board) >> 4 | next_home(board->home);
    int talon = count_of(board->talon.cards);
    open_bag(writer, TABLE_BAG);
    add(writer, sheet->stage, STAGES);
    add_two(writer, board->reserve, FULL_RESERVE,
            count_of(buried & (reach->ever[HAS_ROOM] | reach->ever[IS_WANTED])), FULL_RESERVE);
    add_two(writer, board->reserve, FULL_RESERVE, at_most(7, count_of(buried & at_once)), 8);
    add_two(writer, talon, FULL_STOCK + 1, at_most(2, count_of(board->talon.extra)), 3);
    add(writer, talon - reach->fewest, FULL_STOCK + 1);
    add(writer, count_of(board->talon.cards & reach->ever[CAN_PLAY]), FULL_STOCK + 1);
    add(writer, at_most(31, reach->boards), 32);
    add(writer, at_most(31, count_of(placed)), 32);
    for (int lane = 0; lane < SUITS; lane++)
        add(writer, count_of(board->home & lane_cards(lane)), lane == SUITS - 1 ? RANKS + 1 : 0);
    for (int spot = 0; spot < CARDS; spot += 2)
        add(writer, spot / 4 * PAIR_STATES + sheet->facts[spot].pair, 0);
    close_bag(writer);
}

void canfield_describe(Scout *scout, const Board *board, Bags *bags) {
    Facts facts[SHEET];
    Sheet sheet = {{.first_rows = FIRST_ROWS, .word = bags->words}, board, .facts = facts + MARGIN};
    canfield_find_reach(&sheet.reach, scout, board);
    canfield_find_facts(facts + MARGIN, board, &sheet.reach);
    int free_roots = count_of(board->roots & sheet.reach.ever[CAN_PLAY]);
    sheet.stage = 3 * board->reserve + at_most(2, free_roots);
    describe_reserve_and_roots(&sheet);
    describe_talon(&sheet, &scout->deal.row);
    describe_table(&sheet);
    bags->length = (uint16_t)(sheet.writer.word - bags->words);
}
