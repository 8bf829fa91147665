#include "facts.h"

enum { FIRST = -8, END = CARDS + 12 };

static inline int in_pair(Cards cards, int spot) { return count_of(cards >> (spot & ~1) & 3); }
static inline bool is_stuck_cover(const Facts *card) {
    return card->state == STUCK_ROOT || card->state == DEEP_ROOT;
}

static inline void mark(Facts *facts, Cards cards, State state) {
    for (; cards; cards &= cards - 1) facts[lowest(cards)].state = (uint8_t)state;
}

static void find_states(Facts *facts, const Sight *sight, const Reach *reach, Cards offered) {
    const Board *board = &sight->board;
    Cards talon = board->talon.cards | board->loose, stuck = talon & ~reach->freed;
    mark(facts, freed_cards(board) & ~reach->homed, PLACED);
    mark(facts, freed_cards(board) & reach->homed & ~reach->settled, NEAR_HOME);
    mark(facts, board->columns.buried, BURIED);
    mark(facts, board->columns.roots, BARE_ROOT);
    for (int column = 0; column < COLUMNS; column++) {
        if (sight->cover[column] == NO_SPOT) continue;
        Facts *cover = &facts[sight->cover[column]];
        cover->depth = sight->depths[column];
        cover->state = cover->depth < 3 ? STUCK_ROOT : DEEP_ROOT;
    }
    mark(facts, board->columns.roots & reach->freed, FREE_ROOT);
    mark(facts, talon & reach->freed, FREE_TALON);
    mark(facts, stuck & offered, OFFERED);
    mark(facts, stuck & reach->offered & ~offered, OFFERED_LATER);
    mark(facts, stuck & ~reach->offered, OUT_OF_REACH);
    for (int spot = FIRST; spot < 0; spot++) facts[spot].state = NO_SUCH_CARD;
    for (int spot = CARDS; spot < END; spot++) facts[spot].state = NO_SUCH_CARD;
}

static void find_pairs(Facts *facts, const Board *board) {
    for (int spot = FIRST; spot < END; spot += 2) {
        int one = facts[spot].state, two = facts[spot + 1].state;
        int high = one > two ? one : two, low = one + two - high;
        facts[spot].pair = facts[spot + 1].pair =
            (uint8_t)at_most(PAIR_STATES - 1, high * (high + 1) / 2 + low);
    }
    Cards placed = freed_cards(board) & ~board->home, showing = placed | board->columns.roots;
    for (int spot = 0; spot < CARDS; spot += 2)
        facts[spot].uncovered = facts[spot + 1].uncovered =
            (uint8_t)(in_pair(showing, spot) - in_pair(placed << 4, spot));
}

static void find_below(Facts *facts, const Board *board, const Reach *reach) {
    Cards homeable = below_all(~(reach->homed | board->loose));
    for (int ace = 0; ace < SUITS; ace++) {
        Below below = {.nearest = NO_SPOT};
        for (int spot = ace; spot < CARDS; spot = next_in_suit(spot)) {
            Facts *card = &facts[spot];
            card->below = below;
            card->obstacles = (uint8_t)at_most(3, below.buried + below.talon + below.covered);
            bool buried = card->state == BURIED, talon = card->state >= OFFERED_LATER;
            bool root = card->state == BARE_ROOT || is_stuck_cover(card);
            bool covered = card->state == PLACED && !card->uncovered;
            below.buried += buried, below.roots += root;
            below.talon += talon, below.covered += covered;
            below.all += !(homeable >> spot & 1);
            if (buried | talon | root | covered) below.nearest = (Spot)spot;
        }
    }
}

static void find_above(Facts *facts, const Board *board, const Reach *reach) {
    Cards at_hand = (board->talon.cards | board->loose) & reach->offered;
    Cards easy = pairs(at_hand) >> 4, buried = pairs(board->columns.buried) >> 4;
    Cards hard = pairs(board->talon.cards | top_of_home(board->home)) >> 4;
    for (int spot = CARDS - 2; spot >= 0; spot -= 2) {
        Cards card = only(spot);
        Above above = facts[spot + 4].above;
        above.links++;
        if (card & reach->room) above = (Above){0};
        else if (card & buried & ~(easy | hard)) above.buried++;
        else if (card & hard & ~easy) above.hard++;
        else if (!(card & easy)) above = (Above){7, 0, card & KINGS ? 1 : 3}; /* a dead end */
        int ease = 4 * at_most(3, above.buried + above.hard);
        for (Facts *twin = &facts[spot]; twin < &facts[spot + 2]; twin++) {
            twin->above = above;
            twin->ease = (uint8_t)(ease + twin->obstacles);
        }
    }
}

static void find_who_waits(Facts *facts, const Board *board) {
    for (int spot = 0; spot < CARDS - 4; spot += 2) {
        const Facts *pair = &facts[spot];
        bool links = in_pair(board->talon.cards | board->loose, spot);
        int covers = links * pair->covers_by_chain, buried = links * pair->buried_by_chain;
        covers += is_stuck_cover(pair) * pair->depth + is_stuck_cover(pair + 1) * pair[1].depth;
        buried += in_pair(board->columns.buried, spot);
        for (Facts *parent = &facts[spot + 4]; parent < &facts[spot + 6]; parent++) {
            parent->covers_by_chain = (uint8_t)at_most(7, covers);
            parent->buried_by_chain = (uint8_t)at_most(3, buried);
        }
    }
    for (int spot = CARDS - 5; spot >= 0; spot--) {
        const Facts *next = &facts[next_in_suit(spot)];
        int cover = 1 + 3 * (next->obstacles - !!next->obstacles) + (next->depth - 1) / 2;
        facts[spot].cover_by_suit = is_stuck_cover(next) ? (uint8_t)cover : next->cover_by_suit;
        facts[spot].buried_by_suit =
            next->state == BURIED ? 1 + next->obstacles : next->buried_by_suit;
    }
}

const Facts *find_facts(FactSheet *sheet, const Sight *sight, const Reach *reach, Cards offered) {
    *sheet = (FactSheet){0};
    Facts *facts = sheet->all - FIRST;
    find_states(facts, sight, reach, offered);
    find_pairs(facts, &sight->board);
    find_below(facts, &sight->board, reach);
    find_above(facts, &sight->board, reach);
    find_who_waits(facts, &sight->board);
    return facts;
}
