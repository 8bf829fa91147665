/* The steps of games with a stock. Any card that the stock can show is played in one step. */
#ifndef WINNABLE_BEAM_TALON_H
#define WINNABLE_BEAM_TALON_H

#include "board.h"
#include "core/game.h"

static inline void take_from_talon(const Layout *layout, Talon *talon, int slot) {
    uint64_t left = talon->left;
    for (talon->drawn = 0; layout->talon[lowest(left)] != slot; left &= left - 1) talon->drawn++;
    talon->left ^= left & -left;
    survey_talon(layout, talon);
}

/* What each column and the foundations take, and where the next step on offer is written. */
typedef struct {
    Cards takes[MAX_COLUMNS], placeable, wanted;
    Step *next;
} Targets;

static inline void offer_columns(Targets *targets, Cards cards, int from, int taps) {
    for (cards &= targets->placeable; cards; cards &= cards - 1)
        for (int to = 0; to < MAX_COLUMNS; to++)
            if (targets->takes[to] & cards & -cards)
                *targets->next++ = step_of(lowest(cards), from, to, taps);
}

static inline void offer_talon(Targets *targets, const Layout *layout, const Talon *talon) {
    int draw = layout->game->draw == 3 ? 3 : 1; /* spelt out, to spare a division */
    Cards shown = draw == 3 ? talon->this_pass | talon->next_pass : DECK;
    Cards this_pass = draw == 3 ? talon->this_pass : talon->stock | only(talon->top);
    Cards useful = shown & (targets->placeable | targets->wanted);
    int to_turn = (count(talon->stock) + draw - 1) / draw + 1, place = 0;
    for (uint64_t left = talon->left; left; left &= left - 1) {
        int slot = layout->talon[lowest(left)];
        place++;
        if (!(useful & only(slot))) continue;
        bool turns = !(this_pass & only(slot));
        int cards = turns ? place : place - talon->drawn;
        int taps = (turns ? to_turn : 0) + (draw == 3 ? (cards + 2) / 3 : cards);
        if (targets->wanted & only(slot)) *targets->next++ = step_of(slot, SPARE, HOME, taps);
        offer_columns(targets, only(slot), SPARE, taps);
    }
}

#endif
