/* Each card that is still to be freed has a bag, and so has the table as a whole. Any change here
 * needs newly trained weights. */
#include "features.h"

#include "facts.h"

enum { REACH_BOARDS = 40, STAGES = 22 * 3 };

static const int FIRST_ROWS[KINDS] = {0, 2639, 5377, 8775};

/* A card's parents are four spots up. */
static inline void add_neighbours(Writer *writer, const Facts *facts, int spot, int stage) {
    const Facts *card = &facts[spot], *twin = &facts[spot ^ 1], *child = &facts[(spot & ~1) - 4];
    add(writer, stage, STAGES);
    add_two(writer, twin->state, NO_SUCH_CARD, card[4].pair, PAIR_STATES);
    add_two(writer, card[8].pair, PAIR_STATES, card[4].uncovered, 3);
    add_two(writer, card[12].pair, PAIR_STATES, card[8].uncovered, 3);
    add_two(writer, child->pair, PAIR_STATES, card->uncovered, 3);
    add_two(writer, child[0].obstacles + child[1].obstacles, 7, twin->obstacles, 4);
    add_two(writer, facts[previous_in_suit(spot)].state, STATES, card[-8].state, STATES);
    add_two(writer, facts[next_in_suit(spot)].state, STATES,
            facts[previous_in_suit(spot ^ 1)].state, STATES);

    Below below = card->below;
    const Facts *blocker = &facts[below.nearest == NO_SPOT ? CARDS : below.nearest];
    add_two(writer, at_most(4, below.buried) * 3 + at_most(2, below.roots), 15,
            at_most(3, below.talon), 4);
    add_two(writer, below.all, RANKS, at_most(2, below.covered), 3);
    add_two(writer, blocker->state, STATES, blocker->ease, EASES);
    add_two(writer, at_most(7, card->above.links) * 3 + at_most(2, card->above.buried), 24,
            at_most(3, card->above.hard), 4);

    add_two(writer, card->covers_by_chain, 8, card->buried_by_chain, 4);
    add_two(writer, card->cover_by_suit, 10, card->buried_by_suit, 5);
    add_two(writer, twin->cover_by_suit, 10, twin->buried_by_suit, 5);
}

static void describe_columns(Writer *writer, const Facts *facts, const Columns *columns,
                             const Reach *reach, int stage) {
    for (Cards rest = columns->buried; rest; rest &= rest - 1) {
        int spot = lowest(rest);
        open_bag(writer, BURIED_BAG);
        add_neighbours(writer, facts, spot, stage);
        add(writer, spot / 4, RANKS);
        close_bag(writer);
    }
    for (Cards rest = columns->roots; rest; rest &= rest - 1) {
        int spot = lowest(rest);
        int freedom = (reach->freed >> spot & 1) + (reach->at_once >> spot & 1);
        open_bag(writer, ROOT_BAG);
        add_neighbours(writer, facts, spot, stage);
        add_two(writer, spot / 4, RANKS, facts[spot].depth, COLUMNS);
        add_two(writer, freedom, 3, facts[spot].depth, COLUMNS);
        close_bag(writer);
    }
}

/* How a neighbour in the talon is tied to a card: as its parent, its child or by suit. */
static inline int tie(int spot, int other) {
    if (other == NO_SPOT) return 0;
    if (other >> 1 == (spot >> 1) + 2) return 1;
    if (other >> 1 == (spot >> 1) - 2) return 2;
    return lane_of(other) == lane_of(spot) ? 3 + (other < spot) : 0;
}

/* Loose cards get no bags: the cards that need them say all that matters. */
static void describe_talon(Writer *writer, const Facts *facts, const Talon *talon, const Row *row,
                           int stage) {
    /* The row, with a blank before it and two after. */
    Spot spots[FULL_STOCK + 3] = {NO_SPOT};
    uint8_t eases[FULL_STOCK + 3] = {EASES};
    int count = 0, free = 0, easy = 0;
    for (uint64_t rest = talon->indices; rest; rest &= rest - 1) {
        spots[++count] = row->spots[lowest(rest)];
        eases[count] = facts[spots[count]].ease;
    }
    spots[count + 1] = spots[count + 2] = NO_SPOT;
    eases[count + 1] = eases[count + 2] = EASES;
    for (int at = 1; at <= count; at++) {
        int spot = spots[at], third = (at - 1) % 3;
        const Facts *card = &facts[spot];
        open_bag(writer, TALON_BAG);
        add_neighbours(writer, facts, spot, stage);
        add_two(writer, spot / 4, RANKS, card->state - FREE_TALON, 4);
        add_two(writer, at - 1, FULL_STOCK, at_most(3, count - at), 4);
        add_two(writer, at_most(3, free) * 4 + at_most(3, easy), 16,
                2 * third + (talon->extra >> spot & 1), 6);
        add_two(writer, eases[at - 1], EASES + 1, third, 3);
        add_two(writer, eases[at + 1], EASES + 1, third, 3);
        add_two(writer, eases[at + 2], EASES + 1, third, 3);
        int ties = 5 * tie(spot, spots[at - 1]) + tie(spot, spots[at + 1]);
        add_two(writer, 5 * ties + tie(spot, spots[at + 2]), 125, third, 3);
        close_bag(writer);
        free += card->state == FREE_TALON;
        easy += third == 2 && card->state != FREE_TALON && (card->ease < 8 || card->obstacles < 2);
    }
}

static void describe_table(Writer *writer, const Facts *facts, const Sight *sight,
                           const Reach *reach, int stage) {
    const Board *board = &sight->board;
    int talon = count_of(board->talon.cards | board->loose);
    int kings = count_kings(freed_cards(board) & ~board->home);
    open_bag(writer, TABLE_BAG);
    add(writer, stage, STAGES);
    add_two(writer, sight->depths[sight->turning], COLUMNS, count_of(sight->covers & reach->freed),
            COLUMNS);
    add_two(writer, board->columns.spaces, COLUMNS + 1, kings, SUITS + 1);
    add_two(writer, count_kings(board->columns.buried), SUITS + 1, count_kings(sight->covers),
            SUITS + 1);
    add_two(writer, talon, FULL_STOCK + 1, at_most(2, count_of(board->talon.extra)), 3);
    add(writer, reach->fewest, FULL_STOCK + 1);
    add(writer, (int)reach->boards, REACH_BOARDS + 1);
    for (int column = 0; column < COLUMNS; column++) add(writer, sight->depths[column], 0);
    writer->row += COLUMNS;
    for (int lane = 0; lane < SUITS; lane++)
        add(writer, count_of(board->home & lane_cards(lane)), 0);
    writer->row += RANKS + 1;
    for (int spot = 0; spot < CARDS; spot += 2)
        add(writer, spot / 4 * PAIR_STATES + facts[spot].pair, 0);
    close_bag(writer);
}

void describe_sight(Scout *scout, const Sight *sight, Bags *bags) {
    const Board *board = &sight->board;
    const Row *row = &scout->deal.row;
    Reach reach = find_reach(scout, sight, REACH_BOARDS);
    FactSheet sheet;
    const Facts *facts =
        find_facts(&sheet, sight, &reach, offered_cards(&board->talon, row) | board->loose);
    int spaces = board->columns.spaces - count_kings(freed_cards(board) & ~board->home);
    int stage = 3 * count_of(board->columns.buried) + at_most(2, spaces);

    Writer writer = {.first_rows = FIRST_ROWS, .word = bags->words};
    describe_columns(&writer, facts, &board->columns, &reach, stage);
    describe_talon(&writer, facts, &board->talon, row, stage);
    describe_table(&writer, facts, sight, &reach, stage);
    bags->length = (uint16_t)(writer.word - bags->words);
}
