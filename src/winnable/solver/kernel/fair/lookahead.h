/* Compares reveals by looking past them: an average over every card that may turn up, of the
 * best reveal that could follow. The tree grows where it may still change the choice. */
#ifndef WINNABLE_FAIR_LOOKAHEAD_H
#define WINNABLE_FAIR_LOOKAHEAD_H

#include "judge.h"

enum { STEPS_AHEAD = 256 }; /* boards spent on finding the reveals after each card */

typedef struct {
    uint32_t first, count;
} Range;

/* A sight just after a reveal. */
typedef struct {
    PackedSight sight;
    Chance chance;
    Chance doubt; /* how far more looking might move the chance */
    Range cards;  /* in `turns`, once it has been looked past */
} Fork;

typedef struct {
    Judge judge;
    Spot known[MAX_PILES][PILE_CAPACITY]; /* buried cards that have been seen, or NO_SPOT */
    Cards unseen;
    Fork *forks;
    Range *turns; /* for a card that turns up: the forks that can follow */
    uint32_t fork_count, turn_count;
    Range choices;
} Lookahead;

bool lookahead_begin(Lookahead *tree, Search *search, Judge judge);

/* Notes which cards of the position are unseen, and where any other buried cards lie. */
void tell_unseen(Lookahead *tree, const Position *position, CardSet unseen);

/* Starts afresh, with these reveals as its `choices`, in the same order. */
void set_choices(Lookahead *tree, const PackedSight *reveals, int count);

/* Looks past one more reveal. False once the choice is clear, or the tree is full. */
bool look_further(Lookahead *tree);

/* The first of the forks with the greatest chance. There must be one. */
Fork *best_fork(const Lookahead *tree, Range forks);

/* How often the player wins from the fork. */
static inline Chance fitted_chance(const Lookahead *tree, const Fork *fork) {
    if (!fork->doubt) return fork->chance;
    return with_gain(tree->judge.network, fork->chance, count_of(fork->sight.buried));
}

#endif
