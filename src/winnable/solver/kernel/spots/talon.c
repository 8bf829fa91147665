#include "talon.h"

Talon read_talon(Row *row, const Position *position) {
    const Pile *stock = &position->piles[STOCK], *waste = &position->piles[WASTE];
    int count = waste->count + stock->count;
    Talon talon = {.indices = only(count) - 1};
    *row = (Row){0};
    for (int i = 0; i < count; i++) {
        Card card = i < waste->count ? waste->cards[i] : stock->cards[count - 1 - i];
        Spot spot = row->spots[i] = spot_from(rank_of(position->base), card);
        row->index[spot] = (uint8_t)i;
        talon.cards |= only(spot);
        if (i % 3 < 2) talon.thirds[i % 3] |= only(spot);
        row->first[i + 1] = talon.cards;
    }
    for (int i = count; i < PILE_CAPACITY; i++) row->first[i + 1] = talon.cards;
    if (waste->count) set_waste_top(&talon, row, waste->count - 1);
    return talon;
}
