/* The moves of the Penguin search, with its pruning rules. All inline: they are the inner
 * loop, and lose their transcript code where the transcript is NULL. */
#ifndef WINNABLE_PENGUIN_MOVES_H
#define WINNABLE_PENGUIN_MOVES_H

#include "transcript.h"

#define INLINE static inline __attribute__((always_inline))

/* The pruning rules, as bits of `rules_off`. Each argument rewrites any win into one that
 * obeys the rule. They share one fact: only its child, the next lower card of its suit,
 * can ever be put on a card. */
enum {
    /* A card that can go home goes at once, unless it is the beak. Its child is home, so
     * nothing can be put on it; strike its other moves from a win and the rest stay legal. */
    SAFE_HOME = 1,

    /* A parked card returns to its exposed parent at once, unless that is the beak. For as
     * long as a win would keep it parked, let it ride on the parent and keep its flipper
     * free: nothing else can land there, and it can be parked again just before the parent
     * has to leave alone. */
    UNPARK = 2,

    /* A packet goes to the flippers whole, or splits at the beak. Parking a part of it
     * exposes only a parent that cannot go home before the parked child and can take no
     * other card, so those moves can wait until the packet's head is parked too. */
    WHOLE_PACKETS = 4,

    /* While a column is empty, no packet led by a King is parked. Put it in that column,
     * or leave it in the one it has, and keep its flippers free; park it only when the win
     * fills the last empty column. Until then its cards can make every move they could make
     * from the flippers. */
    KINGS_TO_COLUMNS = 8,

    /* Not a pruning rule: the first try in quick.h, which can only find wins. */
    QUICK_PASS = 16,
};

/* A move of the cards from `head` to the end of their column, or of one parked card. */
typedef struct {
    uint8_t head;
    uint8_t tail;
    uint8_t target;
} Step;

/* Home, a flipper and two columns for two parts of each column, and for each flipper. */
enum { MAX_STEPS = 8 * COLUMNS + 3 * FLIPPERS };

static inline int step_length(Step step) {
    int span = step.head - step.tail;
    return 1 + (span < 0 ? span + RANKS : span);
}

/* Takes a step's cards from where they lie, leaving them joined to each other. */
INLINE void lift(State *state, const Layout *layout, Step step) {
    Cards head = bit(step.head), under;
    if (state->parked & head) {
        state->parked ^= head;
        state->free_flippers++;
        return;
    }
    if (state->joined & head) {
        state->joined ^= head;
        under = head << 1 & DECK;
    } else if (step.head == BEAK_KING && state->wrapped) {
        state->wrapped = false;
        under = bit(BEAK);
    } else {
        state->burden -= layout->weight[step.head];
        under = layout->under[step.head];
    }
    state->exposed ^= bit(step.tail) | under;
    state->empty_columns += !under;
}

INLINE void park(State *state, Step step) {
    Cards cards = bit(step.head + 1) - bit(step.tail);
    if (step.head < step.tail) {
        cards += bit(RANKS) - 1;
        state->wrapped = false;
    }
    state->joined &= ~cards;
    state->parked |= cards;
    state->free_flippers -= step_length(step);
}

INLINE void take_step(State *state, const Layout *layout, Step step, Transcript *transcript) {
    if (transcript) transcribe(transcript, step.head, step_length(step), step.target);
    lift(state, layout, step);
    switch (step.target) {
    case TO_HOME:
        state->home |= bit(step.head);
        break;
    case TO_FLIPPERS:
        park(state, step);
        break;
    case TO_PARENT:
        if (step.head == BEAK_KING) state->wrapped = true;
        else state->joined |= bit(step.head);
        state->exposed ^= bit(parent_of(step.head)) | bit(step.tail);
        break;
    case TO_EMPTY_COLUMN:
        state->joined |= bit(step.head);
        state->exposed |= bit(step.tail);
        state->empty_columns--;
        break;
    }
}

static inline Step single(int card, Target target) { return (Step){card, card, target}; }

static inline Cards can_go_home(const State *state) {
    return (state->home + ACES) & (state->exposed | state->parked);
}

static inline Cards can_unpark(const State *state) { return state->parked & state->exposed >> 1; }

/* Makes the moves that SAFE_HOME and UNPARK force. */
INLINE void settle(State *state, const Layout *layout, uint32_t rules, Transcript *transcript) {
    for (Cards cards;;) {
        if (rules & SAFE_HOME && (cards = can_go_home(state) & ~bit(BEAK)))
            take_step(state, layout, single(lowest(cards), TO_HOME), transcript);
        else if (rules & UNPARK && (cards = can_unpark(state)))
            take_step(state, layout, single(lowest(cards), TO_PARENT), transcript);
        else return;
    }
}

/* The head of the packet that ends in `tail`, not looking past a King. */
static inline int head_of(const State *state, int tail) {
    return tail + lowest((~state->joined | KINGS) >> tail);
}

/* Lists where the packet from `head` to `tail` may go, home aside. */
INLINE Step *packet_steps(Step *steps, const State *state, uint32_t rules, int head, int tail) {
    Step step = {head, tail, TO_FLIPPERS};
    bool may_park = !(state->parked & bit(head)) && step_length(step) <= state->free_flippers;
    int parent = parent_of(head);
    if (state->exposed & bit(parent) && parent != tail) {
        *steps++ = (Step){head, tail, TO_PARENT};
        if (rules & UNPARK && parent != BEAK) may_park = false; /* it would come to the same */
    }
    if (bit(head) & KINGS && state->empty_columns) {
        if (!(state->joined & bit(head))) *steps++ = (Step){head, tail, TO_EMPTY_COLUMN};
        if (rules & KINGS_TO_COLUMNS) may_park = false;
    }
    if (may_park) *steps++ = step;
    return steps;
}

/* Lists the steps to try from a settled state, and returns the end of the list. */
INLINE Step *list_steps(Step *steps, const State *state, uint32_t rules) {
    for (Cards tails = state->exposed; tails; tails &= tails - 1) {
        int tail = lowest(tails), head = head_of(state, tail);
        steps = packet_steps(steps, state, rules, head, tail);
        if (head == BEAK_KING && state->wrapped)
            steps = packet_steps(steps, state, rules, head_of(state, BEAK), tail);
        if (!(rules & WHOLE_PACKETS) && head != tail && state->free_flippers)
            *steps++ = single(tail, TO_FLIPPERS);
    }
    for (Cards cards = (state->parked & KINGS) | can_unpark(state); cards; cards &= cards - 1)
        steps = packet_steps(steps, state, rules, lowest(cards), lowest(cards));
    for (Cards cards = can_go_home(state); cards; cards &= cards - 1)
        *steps++ = single(lowest(cards), TO_HOME);
    return steps;
}

#endif
