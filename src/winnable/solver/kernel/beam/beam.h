/* A beam search for a short win: each layer holds the most promising boards that are one
 * step beyond those of the layer before. */
#ifndef WINNABLE_BEAM_BEAM_H
#define WINNABLE_BEAM_BEAM_H

#include "guide.h"
#include "ops.h"

enum { MAX_LAYERS = 128, MAX_WIDTH = 1 << 16, CROWD_BITS = 12 };

/* How a board was reached: by a step from a board of the layer before. */
typedef struct {
    uint16_t parent; /* below MAX_WIDTH */
    Step step;
} Link;

typedef struct {
    int32_t score;
    Link link;
} Candidate;

typedef struct {
    BeamOps ops;
    Layout layout;
    Board root;
    Weights weights;
    Guide guide; /* has no pull, unless the caller sets it after beam_begin */

    uint32_t capacity; /* the widest layer that there is room for */
    uint32_t layer, size;
    Board *boards, *spare_boards;
    Link *links; /* `capacity` for each layer */

    Candidate *candidates; /* for the next layer: room for twice the capacity */
    uint32_t candidate_count;
    int32_t cutoff; /* no score this high can make the next layer */
    bool overflowed; /* whether any board was left out for lack of width */

    /* How many candidates share their columns' depths, and how many their spare cards. */
    uint16_t crowds[1 << CROWD_BITS];

    uint32_t *seen; /* a fingerprint and the detours of boards met lately */
    int seen_bits;

    int least_to_do;       /* the fewest cards to free or send home that any board has had */
    uint32_t record_layer; /* the layer of that board */

    int limit; /* only wins with fewer detours are of interest */
    bool won;
    uint32_t win_layer;
    Link win;
} Beam;

/* The memory that a beam gets for each unit of its capacity. It is fixed, with room to spare,
 * so that a Board can grow for a new game and leave the other games' lines as they are. */
enum { BEAM_BYTES = 1464, SEEN_PER_BOARD = 16 };

_Static_assert(2 * (sizeof(Board) + sizeof(Candidate) + SEEN_PER_BOARD * sizeof(uint32_t)) +
                       MAX_LAYERS * sizeof(Link) <= BEAM_BYTES,
               "a beam must fit its room");

/* Starts to look for a win from `position` of fewer than `moves` moves. */
void beam_begin(Beam *beam, void *memory, uint32_t capacity, const Position *position, int moves);

/* Replaces the layer by the next, of at most `width` boards, and returns the nodes spent:
 * one for each step tried, and at most `budget`. The search is over when `size` is zero. */
uint32_t beam_advance(Beam *beam, uint32_t width, uint64_t budget);

/* Appends the card moves of the best win, without the taps of the stock. */
void beam_write_win(const Beam *beam, Line *line);

#endif
