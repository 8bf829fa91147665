/* The moves of the quick pass, which wins over 99 deals in 100 on a fraction of the nodes.
 * Its habits can throw a win away, so its failure proves nothing: the exact pass follows. */
#ifndef WINNABLE_PENGUIN_QUICK_H
#define WINNABLE_PENGUIN_QUICK_H

#include "moves.h"

/* The heads of the packets whose parents are exposed. Adding a packet's last card to the
 * joined cards carries along the packet to its head. */
static inline Cards can_join(const State *state) {
    Cards joined = state->joined & ~KINGS;
    return (state->exposed + joined) & ~joined & state->exposed >> 1;
}

static inline int tail_of(const State *state, int head) {
    return BITS - 1 - __builtin_clzll(state->exposed & (bit(head + 1) - 1));
}

/* Sends every card home that can go, the beak too, and joins every card and packet that can
 * join. Returns whether anything moved. */
INLINE bool hurry(State *state, const Layout *layout, Transcript *transcript) {
    for (bool moved = false;; moved = true) {
        Cards cards;
        if ((cards = can_go_home(state))) {
            take_step(state, layout, single(lowest(cards), TO_HOME), transcript);
        } else if ((cards = can_unpark(state))) {
            take_step(state, layout, single(lowest(cards), TO_PARENT), transcript);
        } else if ((cards = can_join(state))) {
            int head = lowest(cards);
            take_step(state, layout, (Step){head, tail_of(state, head), TO_PARENT}, transcript);
        } else {
            return moved;
        }
    }
}

/* Takes a step, and if it parks a packet goes on parking from that column until that frees
 * a move. False if the flippers fill up first. */
INLINE bool dig(State *state, const Layout *layout, Step step, Transcript *transcript) {
    for (;;) {
        Cards exposed = state->exposed;
        take_step(state, layout, step, transcript);
        Cards uncovered = state->exposed & ~exposed;
        if (hurry(state, layout, transcript) || step.target != TO_FLIPPERS || !uncovered)
            return true;
        int tail = lowest(uncovered), head = head_of(state, tail);
        if (bit(head) & KINGS && state->empty_columns) return true;
        step = (Step){head, tail, TO_FLIPPERS};
        if (step_length(step) > state->free_flippers) return false;
    }
}

#endif
