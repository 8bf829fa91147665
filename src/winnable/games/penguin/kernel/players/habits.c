/* A Penguin player who makes every free move at once, and otherwise digs into the column
 * that promises most for the fewest flippers, give or take some noise. */
#include "../penguin.h"
#include "players/cells.h"

enum {
    NOISE = 30, /* added at random to each rating: from 0 to this */
    FORESIGHT = 3, /* free moves that it sees following from a dig */
    PER_PARKED_CARD = -20,
    LAST_FLIPPER = -15,
    CARD_HOME = 22,
    PACKET_JOINED = 14,
    FLIPPER_FREED = 20,
    COLUMN_EMPTIED = 20,
};

/* Where the packet that ends the first `count` cards of a pile starts. A packet stops at the
 * beak, since the cards on it must come off before its suit can go home. */
static int packet_start(const Position *view, const Pile *pile, int count) {
    int start = count - 1;
    while (start && pile->cards[start - 1] != view->base &&
           builds_on(pile->cards[start], pile->cards[start - 1]))
        start--;
    return start;
}

static bool opens_a_column(const Position *view, Card card) {
    return (rank_of(card) + 1) % RANKS == rank_of(view->base);
}

/* Finds a move that takes no flipper: home, or a whole packet or parked card onto a column. */
static bool find_free_move(const Position *view, Move *move) {
    for (int from = 0; from < PILES; from = next_source(view, from)) {
        Card card = top_card(&view->piles[from]);
        if (goes_home(view, card)) return *move = move_home(card), true;
    }
    for (int from = 0; from < PILES; from = next_source(view, from)) {
        const Pile *pile = &view->piles[from];
        if (!pile->count) continue;
        int start = packet_start(view, pile, pile->count);
        if (from < COLUMNS && !start && opens_a_column(view, pile->cards[0])) continue;
        int to = column_for(view, pile->cards[start], from);
        if (to >= 0) return *move = move_to(pile->cards[start], to), true;
    }
    return false;
}

/* What the free moves are worth that follow once `parked` cards leave a column. */
static int promise(const Position *view, int from, int parked) {
    Position after = *view;
    for (; parked; parked--) play(&after, parking(&after, from));
    int worth = after.piles[from].count ? 0 : COLUMN_EMPTIED;
    Move move;
    for (int seen = 0; seen < FORESIGHT && find_free_move(&after, &move); seen++) {
        int index;
        if (find_card(&after, move.card, &index) >= FLIPPER) worth += FLIPPER_FREED;
        worth += move.to >= HOME ? CARD_HOME : PACKET_JOINED;
        play(&after, move);
    }
    return worth;
}

/* Settles on a column, and on how many of its cards to park: always whole packets. */
static void choose_dig(const Position *view, PlayerState *state) {
    int room = free_cells(view), best = INT32_MIN;
    for (int from = 0; from < COLUMNS; from++) {
        const Pile *column = &view->piles[from];
        int worth = 0;
        for (int left = column->count; left && !worth;) {
            left = packet_start(view, column, left);
            int parked = column->count - left;
            if (parked > room || (!left && opens_a_column(view, column->cards[0]))) break;
            worth = promise(view, from, parked);
            int rating = worth + PER_PARKED_CARD * parked + random_below(&state->random, NOISE);
            if (parked == room) rating += LAST_FLIPPER;
            if (!worth || rating <= best) continue;
            best = rating;
            state->dig_from = (uint8_t)from;
            state->dig_left = (uint8_t)parked;
        }
    }
}

static bool habits(const Position *view, PlayerState *state, Move *move) {
    if (!state->dig_left) {
        if (find_free_move(view, move)) return true;
        choose_dig(view, state);
        if (!state->dig_left) return false;
    }
    state->dig_left--;
    *move = parking(view, state->dig_from);
    return true;
}

const PlayerOps PENGUIN_PLAYERS = {.habits = habits, .worth = worth_with_cells};
