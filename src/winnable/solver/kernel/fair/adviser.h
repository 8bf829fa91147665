/* Advice from a view, which plugs in as search.h says and ends with ADVISED.
 *
 * The position in `start` is made from the view's text alone: the unseen cards stand in their
 * places in ascending order. So nothing here can depend on where they really are. */
#ifndef WINNABLE_ADVISER_H
#define WINNABLE_ADVISER_H

#include "core/rules.h"
#include "ops.h"

enum { MOST_OPTIONS = 8 };

typedef struct {
    Chance chance;
    Line line;
} Option;

typedef struct Adviser {
    const Network *network;
    CardSet unseen;
    bool wants_odds; /* if not, only the first option's moves count, which saves work */
    void *state;     /* the player's own */

    /* The advice goes on until an unseen card shows, which may take several decisions. */
    Position position; /* the one being decided */

    uint8_t *exact_free, *exact_end; /* the arena as the exact search found it, if that runs */

    uint32_t count;
    Option options[MOST_OPTIONS + 1]; /* the best first, and room for a later decision */
} Adviser;

/* Takes an option from the adviser's `position`. False if it wants no more. */
bool offer(Adviser *adviser, Chance chance, const Line *line);

/* Whether a card of `cards` shows: one that is face up, and in the waste, fanned. */
bool shows_any(const Position *position, CardSet cards);

/* Plays the moves, and adds them to `kept`, until an unseen card shows. */
void play_until_shown(Position *position, CardSet unseen, const Line *line, Line *kept);

/* Lays out an Adviser for the search's `start`. NULL if there is no room. */
Adviser *open_adviser(Search *search, CardSet unseen, const Network *network);

/* Whether a view with these cards unseen has only one position, which the exact search decides. */
static inline bool is_settled(CardSet unseen) { return !(unseen & (unseen - 1)); }

/* The game needs a fair player and `network`, unless the view is settled. */
Status advise_begin(Search *search, CardSet unseen, const Network *network, bool wants_odds);

#endif
