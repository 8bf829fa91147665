/* RELAX_COLUMNS. A move of the depth game frees a root. It is allowed if, at that moment and
 * without the card that will turn up, some set of cards could be the placed ones:
 *
 * - a freed card is among them unless it is home, which needs the lower cards of its suit
 *   home too: none of those is placed, buried or a root;
 * - any talon card may be among them, whatever has become of it;
 * - each has a parent among them or the roots, or is a King and has a space.
 *
 * When a root moves in the real game, the cards that really are placed form such a set. So
 * the root moves of a real win also win the depth game. */
#include "depths.h"

typedef struct {
    Cards roots;
    Cards freed;    /* placed, unless home */
    Cards optional; /* may be placed */
    int spaces;
} Supply;

/* A card that is not home keeps the freed cards above it in its suit from being home. */
static inline Cards held_by(const Supply *supply, Cards card, Cards placed) {
    return upward_in_suit(lowest(card)) & supply->freed & ~(placed | card);
}

/* Whether optional cards can join `placed` so that every placed card has a place. Parents are
 * found from the lowest rank up; of two twins, one that holds nothing back is as good as any. */
static bool can_seat(const Supply *supply, Cards placed) {
    for (;;) {
        if (count_kings(placed) > supply->spaces) return false;
        Cards parents = supply->roots | placed;
        Cards lacking = outnumber(placed << 4, parents);
        if (!lacking) return true;
        if (outnumber(placed << 4, parents | supply->optional)) return false;

        Cards choices = (Cards)3 << lowest(lacking) & supply->optional & ~placed;
        Cards parent = choices & -choices, twin = choices ^ parent;
        Cards held = held_by(supply, parent, placed);
        if (twin && held) {
            Cards held_by_twin = held_by(supply, twin, placed);
            if (!held_by_twin) {
                placed |= twin;
                continue;
            }
            if (can_seat(supply, placed | twin | held_by_twin)) return true;
        }
        placed |= parent | held;
    }
}

static inline Spot deepest(const Deal *deal, Cards roots) {
    int best = 0;
    for (; roots; roots &= roots - 1) {
        int ranked = deal->lifts[lowest(roots)].buried * 64 + lowest(roots);
        if (ranked > best) best = ranked;
    }
    return (Spot)(best % 64);
}

static inline Columns without(Columns columns, const Deal *deal, int root) {
    lift_root(&columns, deal, root);
    return columns;
}

Outcome solve_depths(DepthGame *game, const Deal *deal, const Columns *columns) {
    if (!columns->buried) return WINS;
    game->nodes++;
    Cards roots = columns->roots, blocked = columns->buried | roots;
    Cards freed = ALL_CARDS & ~(blocked | deal->row.first[FULL_STOCK]);
    Cards homeable = below_all(blocked), next = next_home(homeable);

    /* SAFE_HOME holds here too: the safe cards can be struck from any set of placed cards,
     * since all that could lie on them go with them. */
    Cards safe = deal->rules & SAFE_HOME ? roots & next & safe_cards(homeable) : 0;
    if (safe) {
        Columns child = without(*columns, deal, lowest(safe));
        return depths_outcome(game, deal, &child);
    }
    for (Cards rest = roots & (next | KINGS | pairs(ALL_CARDS & ~columns->buried) >> 4); rest;) {
        Spot spot = deepest(deal, rest);
        Cards root = only(spot);
        rest ^= root;
        Columns child = without(*columns, deal, spot);
        if (game->outcomes[child.depths] == LOSES) continue;
        Supply supply = {roots ^ root, freed | root, (ALL_CARDS & ~blocked) | root,
                         columns->spaces};
        if (can_seat(&supply, (freed & ~homeable) | (root & ~next)) &&
            depths_outcome(game, deal, &child) == WINS)
            return WINS;
    }
    return LOSES;
}
