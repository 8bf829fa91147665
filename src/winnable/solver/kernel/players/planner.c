/* The second player, who checks the grades. It shares no judgement with the first: it tries
 * every sequence of a few legal moves, and starts the one that leaves the best position. */
#include "player.h"

enum {
    HORIZON = 2,
    NOISE = 4, /* added at random to each rating: from 0 to this */
    PER_MOVE = -4,

    CARD_HOME = 20,
    FACE_DOWN_CARD = -50,
    CARD_IN_TALON = -12,

    CARD_PARKED = -16,
    BREAK_IN_COLUMN = -20,
    CARD_OVER_NEXT = -3,
};

static int klondike_worth(const Position *position) {
    int worth = CARD_IN_TALON * (position->piles[STOCK].count + position->piles[WASTE].count);
    for (const Pile *column = position->piles; column < position->piles + COLUMNS; column++)
        worth += FACE_DOWN_CARD * column->hidden - column->hidden * column->hidden;
    return worth;
}

static int penguin_worth(const Position *position) {
    int worth = 0;
    for (int flipper = FLIPPER; flipper < PILES; flipper++)
        worth += CARD_PARKED * position->piles[flipper].count;
    for (const Pile *column = position->piles; column < position->piles + COLUMNS; column++)
        for (int i = 0; i < column->count; i++) {
            if (!i || !builds_on(PENGUIN, column->cards[i], column->cards[i - 1]))
                worth += BREAK_IN_COLUMN;
            if (goes_home(position, column->cards[i]))
                worth += CARD_OVER_NEXT * (column->count - 1 - i);
        }
    return worth;
}

static int worth_of(const Position *position) {
    int worth = position->game == PENGUIN ? penguin_worth(position) : klondike_worth(position);
    for (int home = HOME; home < HOME + SUITS; home++)
        worth += CARD_HOME * position->piles[home].count;
    return worth;
}

/* Whether a move has brought an unseen card into play, beyond which nobody can plan. */
static bool shows_new_card(const Position *position) {
    for (int pile = 0; pile < pile_count(position->game); pile++)
        if (pile != STOCK && position->piles[pile].count && top_card(&position->piles[pile]) == NO_CARD)
            return true;
    return false;
}

/* Lists the card moves, each card to one free flipper only. */
static int card_moves(const Position *position, Move moves[MAX_MOVES]) {
    int all = legal_moves(position, moves), count = 0;
    for (int i = 0; i < all; i++) {
        bool parks_again = count && moves[i].card == moves[count - 1].card &&
                           moves[count - 1].to >= FLIPPER;
        if (!is_draw(moves[i]) && !parks_again) moves[count++] = moves[i];
    }
    return count;
}

/* The best worth that can be reached by `move` and up to `further` more. */
static int outlook(const Position *position, Move move, int further) {
    Position after = *position;
    play(&after, move);
    int best = worth_of(&after);
    if (further && !shows_new_card(&after)) {
        Move moves[MAX_MOVES];
        for (int i = card_moves(&after, moves); i--;) {
            if (moves[i].card == move.card) continue;
            int worth = outlook(&after, moves[i], further - 1);
            if (worth > best) best = worth;
        }
    }
    return best + PER_MOVE;
}

bool planner(const Position *view, PlayerState *state, Move *move) {
    Move moves[MAX_MOVES];
    /* In Klondike a plan has to beat a tap of the stock; in Penguin something must move. */
    int best = view->game == PENGUIN ? INT32_MIN : worth_of(view);
    *move = DRAW;
    for (int i = card_moves(view, moves); i--;) {
        int worth = outlook(view, moves[i], HORIZON - 1) + random_below(state, NOISE);
        if (worth > best) best = worth, *move = moves[i];
    }
    return is_legal(view, *move);
}
