/* Move generation. Sending a placed card home and taking one back undo each other, so all the
 * boards that they connect, a *plateau*, are one node of the search. Its moves are the
 * *plays*: those that free a root or a talon card, from any *level* of the plateau. A play
 * cannot be undone, so the search has no cycles and no line is longer than 52 plays. */
#ifndef WINNABLE_KLONDIKE_MOVES_H
#define WINNABLE_KLONDIKE_MOVES_H

#include "board.h"

typedef struct {
    Cards home;    /* the level to play from */
    Cards helpers; /* loose cards to place first, highest first */
    uint16_t heights;
    Spot spot;
    bool goes_home; /* after the loose cards below it in its suit; else it is placed */
} Play;

typedef struct {
    Cards home;
    Cards uncovered, room;   /* pairs that have an uncovered card, and that have a place to go */
    Cards to_place, to_home; /* the plays from here */
    uint16_t heights;
    uint16_t from; /* the level that led here */
} Level;

typedef struct {
    Level *levels; /* of the plateau listed last */
    uint32_t level_count, level_capacity;
    Play *plays; /* a stack that the whole path shares */
    uint32_t play_count, play_capacity;
    bool overflowed;
    uint16_t numbers[HEIGHT_STATES]; /* by heights: a level's number plus one, during a listing */
} Moves;

/* Gives zeroed `moves` room for levels and plays from the arena. False if there is too little. */
bool moves_begin(Moves *moves, Search *search);

/* Pushes the plays of a settled board, or sets `overflowed`. */
void list_plays(Moves *moves, const Deal *deal, const Board *board);

/* The loose cards that go home ahead of the play's card. */
static inline Cards forerunners(const Play *play) {
    return play->goes_home ? lower_in_suit(play->spot) & ~play->home : 0;
}

static inline void make_play(Board *board, const Deal *deal, const Play *play) {
    cross_to(board, deal, play->home, play->heights);
    for (Cards rest = play->helpers; rest; rest &= rest - 1) place_card(board, deal, lowest(rest));
    for (Cards rest = forerunners(play); rest; rest &= rest - 1)
        send_home(board, deal, lowest(rest));
    if (play->goes_home) send_home(board, deal, play->spot);
    else place_card(board, deal, play->spot);
}

#endif
