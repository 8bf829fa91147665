/* The second player, who checks the grades. It shares no judgement with the first: it tries
 * every sequence of a few legal moves, and starts the one that leaves the best position. */
#include "player.h"

enum {
    HORIZON = 2,
    NOISE = 4, /* added at random to each rating: from 0 to this */
    PER_MOVE = -4,
    CARD_HOME = 20,
};

static int worth_of(const Position *position) {
    int worth = position->game->players->worth(position);
    for (int home = HOME; home < HOME + SUITS; home++)
        worth += CARD_HOME * position->piles[home].count;
    return worth;
}

/* Whether a move has brought an unseen card into play, beyond which nobody can plan. */
static bool shows_new_card(const Position *position) {
    for (int pile = 0; pile < end_of_piles(position->game); pile++) {
        const Pile *cards = &position->piles[pile];
        if (pile != STOCK && cards->count && top_card(cards) == NO_CARD) return true;
    }
    return false;
}

/* Lists the card moves, each card to one free cell only. */
static int card_moves(const Position *position, Move moves[MAX_MOVES]) {
    int all = legal_moves(position, moves), count = 0;
    for (int i = 0; i < all; i++) {
        bool parks_again = count && moves[i].card == moves[count - 1].card &&
                           moves[count - 1].to >= CELL;
        if (!is_draw(moves[i]) && !parks_again) moves[count++] = moves[i];
    }
    return count;
}

static bool opens_a_column(const Position *position, Move move) {
    return is_column(move.to) && !position->piles[move.to].count;
}

/* The best worth that can be reached by `move` and up to `further` more. */
static int outlook(const Position *position, Move move, int further) {
    Position after = *position;
    play(&after, move);
    int best = worth_of(&after);
    if (further && !shows_new_card(&after)) {
        Move moves[MAX_MOVES];
        Card opener = NO_CARD;
        for (int i = card_moves(&after, moves); i--;) {
            bool opens = opens_a_column(&after, moves[i]);
            if (moves[i].card == move.card || (opens && moves[i].card == opener)) continue;
            if (opens) opener = moves[i].card;
            int worth = outlook(&after, moves[i], further - 1);
            if (worth > best) best = worth;
        }
    }
    return best + PER_MOVE;
}

bool planner(const Position *view, PlayerState *state, Move *move) {
    Move moves[MAX_MOVES];
    /* A plan has to beat a tap of the stock. Without a stock, something must move. */
    int best = view->game->draw ? worth_of(view) : INT32_MIN;
    *move = DRAW;
    Card opener = NO_CARD; /* one empty column is as good as another, so a card tries just one */
    int opening = 0;
    for (int i = card_moves(view, moves); i--;) {
        bool opens = opens_a_column(view, moves[i]), tried = opens && moves[i].card == opener;
        int worth = tried ? opening : outlook(view, moves[i], HORIZON - 1);
        if (opens) opener = moves[i].card, opening = worth;
        worth += random_below(&state->random, NOISE);
        if (worth > best) best = worth, *move = moves[i];
    }
    return is_legal(view, *move);
}
