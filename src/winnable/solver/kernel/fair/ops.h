/* What the fair player needs of a game that hides cards.
 *
 * A *sight* is what a player knows who has been through the stock: all but which buried card lies
 * where. A *reveal* is a run of moves that turns a buried card up. The game's *scout* searches the
 * plays that can be made in sight. Sets of cards are those of spots/masks.h. */
#ifndef WINNABLE_FAIR_OPS_H
#define WINNABLE_FAIR_OPS_H

#include "core/search.h"
#include "network.h"
#include "spots/masks.h"

enum { MOST_REVEALS = 48 };

/* A sight, as shared code holds it. */
typedef struct {
    Cards buried;
    uint8_t pile, depth; /* after a reveal: where the card lies that is about to turn up */
    uint64_t own[16];    /* the game's, to copy its own kind into */
} PackedSight;

typedef struct FairOps {
    uint32_t rows; /* of its network */

    /* Takes a scout from the arena, or gives NULL. Its first member counts the boards that it has
     * visited, as a uint64_t: that is the measure of work. */
    void *(*begin)(Search *search);
    /* The scout then serves only this sight and those that follow from it. */
    void (*read)(void *scout, const Position *position, PackedSight *sight);
    /* The cards that have not moved since the deal. A move of one cannot be undone. */
    Cards (*unmoved)(const PackedSight *sight);

    /* Lists the reveals worth comparing, nearest first, each as the sight just before its card
     * shows. It visits about `steps` boards, or more until it has found one. */
    int (*list_reveals)(void *scout, const PackedSight *sight, uint32_t steps,
                        PackedSight reveals[MOST_REVEALS]);
    /* Writes the moves of a reveal in the last listing, which was of `position`. */
    void (*write_reveal)(void *scout, const Position *position, int index, Line *line);
    void (*turn_up)(PackedSight *sight, int spot);

    /* Describes the sight just after a reveal. The buried cards' bags come first, lowest first,
     * and are the first kind. */
    void (*describe)(void *scout, const PackedSight *sight, Bags *bags);
    /* Whether a sight with no buried card is won, as far as a short search can tell. */
    bool (*wins_open)(void *scout, const PackedSight *sight);
} FairOps;

#endif
