/* The search's view of a position.
 *
 * A card is home, in the talon (in order, or *loose*), *buried* (face down), a *root* (face up
 * where it was dealt) or *placed* (on a parent, or a King at the foot of a column). Which parent a
 * placed card lies on is forgotten: a run can always cross to an uncovered twin and back, so it is
 * enough to count, pair by pair, the face-up parents and the children placed on them. */
#ifndef WINNABLE_KLONDIKE_BOARD_H
#define WINNABLE_KLONDIKE_BOARD_H

#include "pruning.h"
#include "talon.h"

enum {
    DEPTH_STATES = 40320, /* column n has 0 to n cards that never moved: 8! in all */
    HEIGHT_STATES = 14 * 14 * 14 * 14,
};

/* What happens when a root leaves its column. */
typedef struct {
    Cards turned;   /* the card that turns up */
    Cards root;     /* the same, unless it is a King at the foot, which counts as placed */
    uint16_t step;  /* the fall in `depths` */
    uint8_t buried; /* the cards under it */
} Lift;

/* All that stays fixed during a search. */
typedef struct {
    Row row;
    Lift lifts[CARDS];
    uint32_t rules; /* those switched on */
} Deal;

typedef struct {
    Cards buried, roots;
    uint16_t depths; /* the columns' unmoved cards, as one number below DEPTH_STATES */
    uint8_t spaces;  /* columns without a root: empty, or under a placed King */
} Columns;

typedef struct {
    Columns columns;
    Talon talon;
    Cards loose; /* talon cards that are always on offer, as all are in Draw 1 */
    Cards home;
    uint32_t loose_indices;
    uint16_t heights; /* of the foundations, as one number below HEIGHT_STATES */
} Board;

void read_board(Deal *deal, Board *board, const Position *position, uint32_t rules_off);

/* The easier board on which all but the row's first `front` cards are loose.
 *
 * RELAX_STOCK. Whether a card is offered depends on the cards before it, on the waste position
 * and on whether it is last. So the front, as a talon of its own, offers each of its cards
 * whenever the whole talon does, and the easier game allows every real win. */
static inline Board loosen(Board board, const Deal *deal, int front) {
    Talon kept = talon_front(&board.talon, &deal->row, front);
    board.loose |= board.talon.cards ^ kept.cards;
    board.loose_indices |= board.talon.indices ^ kept.indices;
    board.talon = kept;
    return board;
}

static inline uint16_t height_step(int spot) {
    static const uint16_t STEPS[SUITS] = {1, 14, 14 * 14, 14 * 14 * 14};
    return STEPS[lane_of(spot)];
}

/* The cards that are placed or home. */
static inline Cards freed_cards(const Board *board) {
    return ALL_CARDS &
           ~(board->columns.buried | board->columns.roots | board->talon.cards | board->loose);
}

/* The pairs with an uncovered card. Either face-up card of such a pair can be uncovered. */
static inline Cards uncovered_pairs(Cards roots, Cards placed) {
    return outnumber(roots | placed, placed << 4);
}

/* With no card face down or out of reach, the lowest card left can always go home. */
static inline bool is_as_good_as_won(const Board *board) {
    return !(board->columns.buried | board->talon.cards);
}

static inline void lift_root(Columns *columns, const Deal *deal, int spot) {
    const Lift *lift = &deal->lifts[spot];
    columns->buried ^= lift->turned;
    columns->roots ^= only(spot) | lift->root;
    columns->depths -= lift->step;
    columns->spaces += !lift->root;
}

/* Makes a card placed, wherever it was. */
static inline void place_card(Board *board, const Deal *deal, int spot) {
    Cards card = only(spot);
    if (card & board->columns.roots) {
        lift_root(&board->columns, deal, spot);
    } else if (card & board->talon.cards) {
        take_in_order(&board->talon, &deal->row, spot);
    } else if (card & board->loose) {
        board->loose ^= card;
        board->loose_indices ^= 1u << deal->row.index[spot];
    } else if (card & board->home) {
        board->home ^= card;
        board->heights -= height_step(spot);
    }
}

static inline void send_home(Board *board, const Deal *deal, int spot) {
    place_card(board, deal, spot);
    board->home |= only(spot);
    board->heights += height_step(spot);
}

/* The cards that go home without a choice being made.
 *
 * RAISE_HOMES. A placed card that goes home leaves its parent uncovered, so it can come
 * straight back: the two boards win or lose together, and the table needs only one.
 *
 * SAFE_HOME leaves out the ordered talon, where taking a card changes what is offered. */
static inline Cards forced_home(const Board *board, const Deal *deal) {
    Cards roots = board->columns.roots, placed = freed_cards(board) & ~board->home;
    Cards uncovered = uncovered_pairs(roots, placed);
    Cards forced = deal->rules & RAISE_HOMES ? placed & uncovered : 0;
    if (deal->rules & SAFE_HOME) {
        Cards at_hand = ((roots | placed) & uncovered) | board->loose;
        forced |= at_hand & safe_cards(board->home);
    }
    return forced & next_home(board->home);
}

static inline void settle(Board *board, const Deal *deal) {
    for (Cards forced; (forced = forced_home(board, deal));) send_home(board, deal, lowest(forced));
}

#endif
