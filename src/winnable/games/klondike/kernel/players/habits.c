/* A Klondike player who rates each move by the usual advice, adds noise, and takes the best.
 * A tap of the stock rates 0, so a move rated near 0 is sometimes passed over. */
#include "habits.h"

enum {
    NOISE = 40, /* added at random to each rating: from 0 to this */
    SAFE_HOME = 200,
    TURN_UP = 80,
    PER_HIDDEN_CARD = 6,
    ROOM_FOR_KING = 60,
    USEFUL_FROM_WASTE = 40,
    FREE_CARD_FOR_HOME = 0,
    EARLY_HOME = -8,
    IDLE_FROM_WASTE = -8,
    IDLE_EMPTYING = -30,
};

typedef struct {
    const Position *view;
    PlayerState *state;
    Move move;
    int rating;
} Choice;

static void consider(Choice *choice, Move move, int rating) {
    rating += random_below(&choice->state->random, NOISE);
    if (rating <= choice->rating) return;
    choice->rating = rating;
    choice->move = move;
}

/* Whether no card of the other colour will want to lie on `card`. */
static bool is_spent(const Position *view, Card card) {
    for (int suit = 0; suit < SUITS; suit++)
        if (is_red(card_of(suit, ACE)) != is_red(card) &&
            view->piles[HOME + suit].count < rank_of(card) - 1)
            return false;
    return true;
}

static bool king_waits(const Position *view) {
    for (const Pile *column = view->piles; column < view->piles + COLUMNS; column++)
        if (column->hidden && rank_of(column->cards[column->hidden]) == KING) return true;
    Card waste = top_card(&view->piles[WASTE]);
    return waste != NO_CARD && rank_of(waste) == KING;
}

/* Whether some run that covers face-down cards could move onto `card`. */
static bool is_awaited(const Position *view, Card card) {
    for (const Pile *column = view->piles; column < view->piles + COLUMNS; column++)
        if (column->hidden && alternates_on(column->cards[column->hidden], card)) return true;
    return false;
}

static int turning_up(const Pile *column) { return TURN_UP + PER_HIDDEN_CARD * column->hidden; }

static void consider_home(Choice *choice, const Pile *pile) {
    Card card = top_card(pile);
    if (!goes_home(choice->view, card)) return;
    int rating = pile->hidden && pile->hidden + 1 == pile->count ? turning_up(pile) : EARLY_HOME;
    consider(choice, move_home(card), is_spent(choice->view, card) ? SAFE_HOME : rating);
}

static void consider_run(Choice *choice, int from) {
    const Position *view = choice->view;
    const Pile *column = &view->piles[from];
    Card lead = column->cards[column->hidden];
    if (!column->hidden && rank_of(lead) == KING) return;
    int to = column_for(view, lead, from);
    if (to < 0) return;
    int emptying = king_waits(view) ? ROOM_FOR_KING : IDLE_EMPTYING;
    consider(choice, move_to(lead, to), column->hidden ? turning_up(column) : emptying);
}

static void consider_splits(Choice *choice, int from) {
    const Position *view = choice->view;
    const Pile *column = &view->piles[from];
    for (int i = column->hidden + 1; i < column->count; i++) {
        if (!goes_home(view, column->cards[i - 1])) continue;
        int to = column_for(view, column->cards[i], from);
        /* Covering one card that could go home to free another gains nothing. */
        if (to >= 0 && !goes_home(view, top_card(&view->piles[to])))
            consider(choice, move_to(column->cards[i], to), FREE_CARD_FOR_HOME);
    }
}

static void consider_waste(Choice *choice) {
    const Position *view = choice->view;
    Card card = top_card(&view->piles[WASTE]);
    if (card == NO_CARD) return;
    consider_home(choice, &view->piles[WASTE]);
    int to = column_for(view, card, WASTE);
    if (to >= 0)
        consider(choice, move_to(card, to),
                 is_awaited(view, card) ? USEFUL_FROM_WASTE : IDLE_FROM_WASTE);
}

bool klondike_habits(const Position *view, PlayerState *state, Move *move) {
    Choice choice = {view, state, DRAW, can_draw(view) ? 0 : INT32_MIN};
    for (int column = 0; column < COLUMNS; column++) {
        if (!view->piles[column].count) continue;
        consider_home(&choice, &view->piles[column]);
        consider_run(&choice, column);
        consider_splits(&choice, column);
    }
    consider_waste(&choice);
    *move = choice.move;
    return choice.rating > INT32_MIN;
}
