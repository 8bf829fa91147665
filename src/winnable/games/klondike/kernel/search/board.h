/* The search's view of a position.
 *
 * A card is home, in the talon (in order, or *loose*), *buried* (face down), a *root* (face up
 * where it was dealt) or *placed* (on a parent, or a King at the foot of a column). Which parent a
 * placed card lies on is forgotten: a run can always cross to an uncovered twin and back, so it is
 * enough to count, pair by pair, the face-up parents and the children placed on them. */
#ifndef WINNABLE_KLONDIKE_BOARD_H
#define WINNABLE_KLONDIKE_BOARD_H

#include "../klondike.h"
#include "pruning.h"
#include "spots/talon.h"

enum {
    DEPTH_STATES = 40320, /* column n has 0 to n cards that never moved: 8! in all */
    HEIGHT_STATES = 14 * 14 * 14 * 14,
    REAL = FULL_STOCK, /* the real game, in place of an easier one's front */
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
    Cards swappable; /* the pairs in which a placed card may change places with a loose one */
    uint32_t loose_indices;
    uint16_t heights; /* of the foundations, as one number below HEIGHT_STATES */
    uint8_t front;    /* which easier game this is, or REAL */
} Board;

void read_board(Deal *deal, Board *board, const Position *position, uint32_t rules_off);

/* Makes all but the row's first `front` cards loose. */
static inline Board loosen(Board board, const Deal *deal, int front) {
    Talon kept = talon_front(&board.talon, &deal->row, front);
    board.loose |= board.talon.cards ^ kept.cards;
    board.loose_indices |= board.talon.indices ^ kept.indices;
    board.talon = kept;
    return board;
}

/* The board in the easier game that keeps only the row's first `front` cards in order, and in
 * which twins from the rest of the row may swap.
 *
 * RELAX_STOCK. Whether a card is offered depends on the cards before it, on the waste position
 * and on whether it is last. So the front, as a talon of its own, offers each of its cards
 * whenever the whole talon does. A swap is only one more move, so the easier game allows every
 * real win. It spares the search the choice of which twin to place. */
static inline Board easier_board(Board board, const Deal *deal, int front) {
    Cards tail = deal->row.first[FULL_STOCK] & ~deal->row.first[front];
    board = loosen(board, deal, front);
    /* Only the listing of waiting cards knows of swaps. */
    board.swappable = deal->rules & LAZY_STOCK ? tail & twins(tail) : 0;
    board.front = (uint8_t)front;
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

/* The swappable pairs that have one loose card. The other is placed or home. */
static inline Cards split_pairs(const Board *board) {
    return (board->loose ^ twins(board->loose)) & board->swappable;
}

/* The loose cards once `home` is home. Where either twin could be the loose one, the second is. */
static inline Cards loose_beside(Cards home, Cards loose, Cards split) {
    return (loose & ~split) | (split & ~home & (twins(home) | ~FIRST_TWINS));
}

static inline void set_loose(Board *board, const Deal *deal, Cards loose) {
    for (Cards rest = loose ^ board->loose; rest; rest &= rest - 1)
        board->loose_indices ^= 1u << deal->row.index[lowest(rest)];
    board->loose = loose;
}

/* Before a card goes home, makes it the placed twin if that one can leave, else the loose one. */
static inline void swap_for_home(Board *board, const Deal *deal, Cards card) {
    Cards pair = pairs(card), placed = freed_cards(board) & ~board->home;
    if (!(pair & placed) || !(pair & board->loose)) return;
    bool can_leave = pair & uncovered_pairs(board->columns.roots, placed);
    set_loose(board, deal, (board->loose & ~pair) | (can_leave ? twins(card) : card));
}

/* Goes to another board of the same plateau. */
static inline void cross_to(Board *board, const Deal *deal, Cards home, uint16_t heights) {
    board->home = home;
    board->heights = heights;
    if (board->swappable)
        set_loose(board, deal, loose_beside(home, board->loose, split_pairs(board)));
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
    if (only(spot) & board->swappable) swap_for_home(board, deal, only(spot));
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
    placed |= pairs(placed) & board->swappable & board->loose;
    Cards forced = deal->rules & RAISE_HOMES ? placed & uncovered : 0;
    if (deal->rules & SAFE_HOME) {
        Cards at_hand = ((roots | placed) & uncovered) | (board->loose & ~placed);
        forced |= at_hand & safe_cards(board->home);
    }
    return forced & next_home(board->home);
}

static inline void settle(Board *board, const Deal *deal) {
    for (Cards forced; (forced = forced_home(board, deal));) send_home(board, deal, lowest(forced));
    cross_to(board, deal, board->home, board->heights);
}

#endif
