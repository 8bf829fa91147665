/* Whatever shortens the reserve comes first. The weights were tuned on uniform shuffles. */
#include "order.h"

#include "core/random.h"

void canfield_shuffle(Order *order, const Deal *deal, int noise) {
    for (int spot = 0; spot < CARDS; spot++) {
        bool in_talon = only(spot) & deal->row.first[FULL_STOCK];
        int index = deal->row.index[spot], height = spot / 4;
        int column = in_talon ? 6 * index - 10 * height : 1000 + 25 * height;
        int home = in_talon ? 200 - 10 * height : 1200;
        order->promise[0][spot] = (int16_t)(column + random_below(&order->random, noise));
        order->promise[1][spot] = (int16_t)(home + random_below(&order->random, noise));
    }
}
