/* A Canfield player who works the reserve off first. It rates every legal move, adds noise,
 * and taps the stock unless some move rates above 0. */
#include "../canfield.h"
#include "players/player.h"

enum {
    NOISE = 40, /* added at random to each rating: from 0 to this */
    NEVER = -NOISE,
    SAFE_HOME = 200,
    SHORTENS_RESERVE = 80,
    LINKS_A_KEY = 50,
    CLEARS_A_COLUMN = 40,
    EARLY_HOME = 20,
    IDLE_BUILD = -4,
    UNCOVERS_FOR_HOME = -20,
    INTO_SPACE = -20,
    PER_HEIGHT_IN_SPACE = 4,
};

/* Whether the cards that could lie on `card` can all go home instead. */
static bool has_no_use(const Position *view, Card card) {
    int red = is_red(card), height = height_of(view, card);
    return view->piles[HOME + (red ? CLUBS : DIAMONDS)].count >= height - 1 &&
           view->piles[HOME + (red ? SPADES : HEARTS)].count >= height - 1;
}

/* Whether the reserve's top card, or a whole column, could move onto `card`. */
static bool links_a_key(const Position *view, Card card) {
    const Pile *reserve = &view->piles[RESERVE];
    bool links = reserve->count && wraps_on(top_card(reserve), card);
    for (int column = 0; column < COLUMNS; column++)
        links |= view->piles[column].count && wraps_on(view->piles[column].cards[0], card);
    return links;
}

static int rate_waste_build(const Position *view, Move move) {
    if (!view->piles[move.to].count)
        return INTO_SPACE + PER_HEIGHT_IN_SPACE * height_of(view, move.card);
    return links_a_key(view, move.card) ? LINKS_A_KEY : IDLE_BUILD;
}

static int rate(const Position *view, Move move) {
    int index, from = find_card(view, move.card, &index);
    bool is_root = is_column(from) && !index;
    if (is_home(move.to) && has_no_use(view, move.card)) return SAFE_HOME;
    if (from == RESERVE || (is_root && view->piles[RESERVE].count)) return SHORTENS_RESERVE;
    if (is_home(move.to)) return is_root ? CLEARS_A_COLUMN : EARLY_HOME;
    if (from == WASTE) return rate_waste_build(view, move);
    Card parent = top_card(&view->piles[move.to]);
    if (is_root) return parent == NO_CARD ? NEVER : CLEARS_A_COLUMN;
    bool gains = goes_home(view, view->piles[from].cards[index - 1]) && !goes_home(view, parent);
    return gains ? UNCOVERS_FOR_HOME : NEVER;
}

static bool habits(const Position *view, PlayerState *state, Move *move) {
    Move moves[MAX_MOVES];
    int best = can_draw(view) ? 0 : INT32_MIN;
    *move = DRAW;
    for (int i = legal_moves(view, moves); i--;) {
        if (is_draw(moves[i])) continue;
        int rating = rate(view, moves[i]) + random_below(&state->random, NOISE);
        if (rating > best) best = rating, *move = moves[i];
    }
    return best > INT32_MIN;
}

/* The planner shares no judgement with the habits: it only counts cards and spaces. */
enum { IN_RESERVE = -50, IN_TALON = -8, SPACE = 6 };

static int worth(const Position *view) {
    const Pile *piles = view->piles;
    int spaces = 0;
    for (int column = 0; column < COLUMNS; column++) spaces += !piles[column].count;
    return IN_RESERVE * piles[RESERVE].count + SPACE * spaces +
           IN_TALON * (piles[STOCK].count + piles[WASTE].count);
}

const PlayerOps CANFIELD_PLAYERS = {.habits = habits, .worth = worth};
