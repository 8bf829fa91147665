#include "state.h"

#include "estimate.h"

static void read_column(State *state, Layout *layout, const Pile *column, Card beak) {
    Cards under = 0, buried = 0;
    for (int i = 0; i < column->count; i++) {
        int card = shifted(column->cards[i], beak);
        layout->under[card] = under;
        layout->weight[card] = 0;
        if (card == BEAK_KING && under == bit(BEAK)) state->wrapped = true;
        else if (under == (bit(card) & KINGS ? 0 : bit(card + 1))) state->joined |= bit(card);
        else state->burden += layout->weight[card] = weigh(card, buried);
        under = bit(card);
        buried |= under;
    }
    state->exposed |= under;
    state->empty_columns += !under;
}

void read_state(State *state, Layout *layout, const Position *position) {
    *state = (State){0};
    for (int column = 0; column < COLUMNS; column++)
        read_column(state, layout, &position->piles[column], position->base);
    for (int suit = 0; suit < SUITS; suit++) {
        int lane = LANE * (suit ^ suit_of(position->base));
        state->home |= (bit(position->piles[HOME + suit].count) - 1) << lane;
    }
    for (int flipper = FLIPPER; flipper < PILES; flipper++) {
        Card card = top_card(&position->piles[flipper]);
        if (card == NO_CARD) state->free_flippers++;
        else state->parked |= bit(shifted(card, position->base));
    }
}
