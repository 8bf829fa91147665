#include "facts.h"

static State state_of(const Board *board, const Reach *reach, Cards uncovered, int spot) {
    Cards card = only(spot);
    bool is_free = card & reach->ever[CAN_PLAY];
    if (card & board->home) return AT_HOME;
    if (card & board->roots) return is_free ? FREE_ROOT : STUCK_ROOT;
    if (card & board->table) return card & uncovered ? UNCOVERED : COVERED;
    if (!(card & board->talon.cards))
        return card & (reach->ever[HAS_ROOM] | reach->ever[IS_WANTED]) ? FREE_BURIED : STUCK_BURIED;
    if (is_free) return reach->delay[CAN_PLAY][spot] ? FREE_LATER : FREE_AT_ONCE;
    return card & reach->ever[IS_OFFERED] ? OFFERED : OUT_OF_REACH;
}

static inline int obstacles(Way way) { return way.buried + way.talon + way.table; }

static void find_ways_home(Facts *facts, const Board *board) {
    for (Cards rest = ALL_CARDS & ~board->home & ~next_home(board->home); rest; rest &= rest - 1) {
        const Facts *lower = &facts[previous_in_suit(lowest(rest))];
        Way way = lower->home;
        way.buried += lower->state == FREE_BURIED || lower->state == STUCK_BURIED;
        way.talon += lower->state == OUT_OF_REACH;
        way.table += lower->state == COVERED || lower->state == STUCK_ROOT;
        way.length++;
        facts[lowest(rest)].home = way;
    }
}

/* Each link is taken from the easiest place that has one. */
static void find_ways_to_a_column(Facts *facts, const Board *board, const Reach *reach,
                                  Cards uncovered) {
    Cards offered = pairs(board->talon.cards & reach->ever[IS_OFFERED]);
    Cards talon = pairs(board->talon.cards), buried = pairs(buried_cards(board));
    for (int spot = CARDS - 2; spot >= 0; spot -= 2) {
        Cards parents = only(spot + 4);
        Way way = facts[spot + 4].column;
        way.length++;
        if (parents & uncovered) way = (Way){0};
        else if (parents & talon) way.talon += !(parents & offered);
        else if (parents & buried) way.buried++;
        else if (parents & pairs(board->table)) way = (Way){.table = 2, .length = 1};
        else way = (Way){.table = DISTANCES, .length = 1}; /* a dead end */
        facts[spot].column = facts[spot + 1].column = way;
    }
}

static void find_who_waits(Facts *facts, const Board *board) {
    Cards buried = buried_cards(board), links = pairs(board->talon.cards | buried);
    for (int spot = 0; spot < CARDS - 4; spot += 2) {
        Cards pair = 3 * only(spot);
        bool passes = pair & links && facts[spot - 4].column.length;
        int roots = count_of(pair & board->roots) + passes * facts[spot].roots_waiting;
        int others = count_of(pair & buried) + passes * facts[spot].buried_waiting;
        facts[spot + 4].roots_waiting = facts[spot + 5].roots_waiting = (uint8_t)roots;
        facts[spot + 4].buried_waiting = facts[spot + 5].buried_waiting = (uint8_t)others;
    }
    for (int spot = CARDS - 5; spot >= 0; spot--) {
        Cards card = only(next_in_suit(spot));
        const Facts *next = &facts[next_in_suit(spot)];
        facts[spot].root_above =
            card & board->roots ? (uint8_t)(1 + obstacles(next->home)) : next->root_above;
        facts[spot].buried_above = next->buried_above + ((card & buried) != 0);
    }
}

void canfield_find_facts(Facts *facts, const Board *board, const Reach *reach) {
    Cards uncovered = uncovered_pairs(board);
    for (int spot = -MARGIN; spot < CARDS + MARGIN; spot++) {
        bool exists = spot >= 0 && spot < CARDS;
        State state = exists ? state_of(board, reach, uncovered, spot) : NO_SUCH_CARD;
        facts[spot] = (Facts){.state = state};
        if (!(spot & 1)) continue;
        int low = at_most(facts[spot].state, facts[spot - 1].state);
        int high = facts[spot].state + facts[spot - 1].state - low;
        facts[spot].pair = facts[spot - 1].pair = (uint8_t)(high * (high + 1) / 2 + low);
    }
    find_ways_home(facts, board);
    find_ways_to_a_column(facts, board, reach, uncovered);
    find_who_waits(facts, board);
    for (Facts *card = facts; card < facts + CARDS; card++) {
        int nearer = at_most(obstacles(card->home) + card->home.length / 4,
                             obstacles(card->column) + card->column.length / 2);
        card->distance = (uint8_t)at_most(DISTANCES - 1, nearer);
    }
}
