/* What a player knows who has been through the stock: the search's board, except that nothing
 * says which buried card lies where. */
#ifndef WINNABLE_KLONDIKE_SIGHT_H
#define WINNABLE_KLONDIKE_SIGHT_H

#include "../search/moves.h"

typedef struct {
    Board board;
    Cards covers;             /* the roots that lie on a buried card */
    Spot cover[COLUMNS];      /* each column's, or NO_SPOT */
    uint8_t depths[COLUMNS];  /* the buried cards of each column */
    uint8_t turning;          /* after a reveal: the column whose card is about to turn up */
} Sight;

/* Blanks the deal's lifts, so that lifting a root turns nothing up and leaves a space. */
static inline Sight read_sight(Deal *deal, const Position *position) {
    Sight sight = {0};
    read_board(deal, &sight.board, position, 0);
    __builtin_memset(deal->lifts, 0, sizeof deal->lifts);
    for (int column = 0; column < COLUMNS; column++) {
        const Pile *pile = &position->piles[column];
        sight.depths[column] = pile->hidden;
        sight.cover[column] = pile->hidden ? spot_of(pile->cards[pile->hidden]) : NO_SPOT;
        if (pile->hidden) sight.covers |= only(sight.cover[column]);
    }
    return sight;
}

/* Like `settle`, but stops short of any reveal. Returns the covers that are safe to go home. */
static inline Cards settle_in_sight(Board *board, const Deal *deal, Cards covers) {
    for (;;) {
        Cards forced = forced_home(board, deal);
        if (!(forced & ~covers)) return forced;
        send_home(board, deal, lowest(forced & ~covers));
    }
}

/* Makes a play and settles. A cover that leaves makes no space: its column's next card waits. */
static inline void play_in_sight(Board *board, const Deal *deal, Cards covers, const Play *play) {
    make_play(board, deal, play);
    board->columns.spaces -= (covers & only(play->spot)) != 0;
    settle_in_sight(board, deal, covers);
}

/* The sight in which `board` has been reached by lifting the cover `spot`. */
static inline Sight after_reveal(Sight sight, const Board *board, int spot) {
    sight.board = *board;
    sight.covers ^= only(spot);
    for (sight.turning = 0; sight.cover[sight.turning] != spot;) sight.turning++;
    sight.cover[sight.turning] = NO_SPOT;
    return sight;
}

static inline Sight turn_up(Sight sight, int spot) {
    Columns *columns = &sight.board.columns;
    columns->buried ^= only(spot);
    if (--sight.depths[sight.turning]) {
        sight.cover[sight.turning] = (Spot)spot;
        sight.covers |= only(spot);
    }
    if (only(spot) & KINGS & ~sight.covers) columns->spaces++;
    else columns->roots |= only(spot);
    return sight;
}

static inline uint64_t mix(uint64_t hash, uint64_t value) {
    return ((hash ^ hash >> 32) + value) * UINT64_C(0x9E3779B97F4A7C15);
}

/* Tells apart the boards that one sight can lead to. */
static inline uint64_t board_hash(const Board *board) {
    uint64_t talon = board->talon.indices | board->loose_indices;
    uint64_t key = talon << 24 | (uint32_t)board->heights << 8 | board->talon.cursor;
    return mix(mix(0, key), board->columns.roots);
}

#endif
