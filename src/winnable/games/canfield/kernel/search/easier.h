/* Easier games, which allow every real win and have far fewer boards.
 *
 * RELAX_STOCK. An easier game keeps only the row's first cards, its *front*, in order. The front,
 * as a talon of its own, offers each of its cards whenever the whole talon does. The rest of the
 * row is the *tail*, and what is left of that is *loose*: always on offer. The game is won once
 * the reserve is gone. Any play is allowed if the table *stands* afterwards, with a parent for
 * each placed card, even if a loose card has to slip into a run for that. And twins from the tail
 * may change places. All of this only adds to what the real game allows.
 *
 * A loose card loses nothing by waiting. So it is placed only as a *link* that a play needs, and
 * goes home only just before a card of its suit that is not loose. */
#ifndef WINNABLE_CANFIELD_EASIER_H
#define WINNABLE_CANFIELD_EASIER_H

#include "board.h"

/* One tally less another, or 0. */
static inline Cards less(Cards more, Cards fewer) { return tally(more & ~fewer); }

/* The tally of the cards that lie on each pair, with the links that they need. */
static inline Cards load_of(Cards table, Cards roots) {
    Cards placed = tally(table & ~roots);
    for (Cards links; (links = less(placed << 4, tally(roots))) & ~placed;) placed |= links;
    return placed << 4;
}

/* The pairs from the tail that have one card loose, and the other on the table. */
static inline Cards split_pairs(const Board *board, const Deal *deal) {
    return pairs(board->loose) & pairs(board->table & ~deal->row.first[board->front] &
                                       deal->row.first[FULL_STOCK]);
}

/* Puts the `placed` card of each `split` pair on the table, and makes the other loose. */
static inline void swap_twins(Board *board, Cards split, Cards placed) {
    board->loose = (board->loose & ~split) | (split & ~placed);
    board->table = (board->table & ~split) | (split & placed);
}

static inline Board easier_board(Board board, const Deal *deal, int front) {
    board.loose |= board.talon.cards & ~deal->row.first[front];
    board.talon = talon_front(&board.talon, &deal->row, front);
    board.front = (uint8_t)front;
    swap_twins(&board, split_pairs(&board, deal), FIRST_TWINS);
    return board;
}

/* Sends home the loose cards below `spot`. If it has a loose twin, that is the one that stays. */
static inline void prepare_home(Board *board, const Deal *deal, int spot) {
    board->home |= lower_in_suit(spot);
    board->loose &= ~board->home;
    swap_twins(board, split_pairs(board, deal) & pairs(only(spot)), only(spot));
}

static inline bool stands_without(Board board, const Deal *deal, int spot) {
    prepare_home(&board, deal, spot);
    Cards table = board.table & ~only(spot);
    return !(load_of(table, board.roots & ~only(spot)) & ~tally(table | board.loose));
}

static inline Plays easier_plays(const Board *board, const Deal *deal) {
    Cards at_hand = offered_cards(&board->talon, &deal->row) | keys_of(board);
    Cards open = uncovered_pairs(board), links = pairs(board->loose);
    while (open >> 4 & links & ~open) open |= open >> 4 & links;
    Plays plays = {.column = at_hand & open >> 4};

    Cards split = split_pairs(board, deal);
    Cards wanted = next_home(below_all(~(board->home | (board->loose & ~split))));
    for (wanted &= at_hand | board->table | split; wanted; wanted &= wanted - 1)
        if (stands_without(*board, deal, lowest(wanted))) plays.home |= wanted & -wanted;
    return plays;
}

/* Makes a play in an easier game, and tells whether it needed links. */
static inline bool make_easier_play(Board *board, const Deal *deal, Play play) {
    Cards card = only(play.spot);
    if (play.goes_home) prepare_home(board, deal, play.spot);
    Cards table = play.goes_home ? board->table & ~card : board->table | card;
    Cards lacking = less(load_of(table, board->roots & ~card), tally(table));
    Cards candidates = pairs(lacking) & board->loose & ~card;
    Cards links = (candidates & ~((candidates & FIRST_TWINS) << 1)) | (lacking & ~FIRST_TWINS);
    board->loose &= ~links;
    board->table |= links;
    make_play(board, deal, play);
    return links;
}

#endif
