/* A FreeCell player who pictures digging into each column for as long as there is room, and
 * settles on the dig that leaves the best table, give or take some noise. */
#include "../freecell.h"
#include "players/cells.h"

enum {
    NOISE = 60, /* added at random to each rating: from 0 to this */
    LONGEST_DIG = 7, /* the moves that it can picture */
    CARD_HOME = 18,
    FREE_CELL = 45,
    NO_ROOM = -50,
    EMPTY_COLUMN = 70,
    RUN_OVER_LOWER = -12,
    CARD_OVER_LOWEST = -2,
    RANK_AT_BASE = 2,
    RANK_AHEAD = -10,
};

static int height_of(const Position *view, int suit) { return view->piles[HOME + suit].count; }

/* How many ranks `card` is beyond those that no card of the other colour will want to lie on. */
static int ranks_ahead(const Position *view, Card card) {
    int one = height_of(view, is_red(card) ? CLUBS : DIAMONDS);
    int other = height_of(view, is_red(card) ? SPADES : HEARTS);
    int ahead = rank_of(card) - 1 - (one < other ? one : other);
    return ahead > 0 ? ahead : 0;
}

static int lowest_rank(const Pile *column) {
    int lowest = RANKS;
    for (int i = 0; i < column->count; i++)
        if (rank_of(column->cards[i]) < lowest) lowest = rank_of(column->cards[i]);
    return lowest;
}

/* The column that ends in a parent of `card`, or -1. Of two, the one with less to bury. */
static int parent_for(const Position *view, Card card) {
    int best = -1;
    for (int to = 0; to < COLUMNS; to++) {
        const Pile *column = &view->piles[to];
        if (!column->count || !alternates_on(card, top_card(column))) continue;
        if (best < 0 || lowest_rank(column) > lowest_rank(&view->piles[best])) best = to;
    }
    return best;
}

static int empty_column(const Position *view) {
    for (int column = 0; column < COLUMNS; column++)
        if (!view->piles[column].count) return column;
    return -1;
}

/* Finds a move that takes no thought: a spent card home, or a parked card onto a parent. */
static bool find_plain_move(const Position *view, Move *move) {
    for (int from = 0; from < PILES; from = next_source(view, from)) {
        Card card = top_card(&view->piles[from]);
        if (card == NO_CARD) continue;
        if (rank_of(card) == height_of(view, suit_of(card)) && !ranks_ahead(view, card))
            return *move = move_home(card), true;
        int to = from < CELL ? -1 : parent_for(view, card);
        if (to >= 0) return *move = move_to(card, to), true;
    }
    return false;
}

/* Finds the cheapest way to take something off a pile: home, a parent, a cell, an empty column.
 * A run or a King prefers the column to the cells. */
static bool find_dig_move(const Position *view, int from, Move *move) {
    const Pile *pile = &view->piles[from];
    if (!pile->count) return false;
    if (goes_home(view, top_card(pile))) return *move = move_home(top_card(pile)), true;
    int start = run_start(pile, alternates_on);
    Card head = pile->cards[start];
    int to = parent_for(view, head);
    if (to >= 0 && can_move(view, from, start, to)) return *move = move_to(head, to), true;
    bool can_park = from < CELL && free_cells(view);
    bool wants_column = !can_park || start + 1 < pile->count || rank_of(head) == KING;
    to = wants_column && (start || from >= CELL) ? empty_column(view) : -1;
    if (to >= 0 && can_move(view, from, start, to)) return *move = move_to(head, to), true;
    if (can_park) *move = parking(view, from);
    return can_park;
}

/* A run that lies on a lower card is in the way, and all the more on the two lowest ranks. */
static int judge_column(const Pile *column, int lowest_in_play) {
    if (!column->count) return EMPTY_COLUMN;
    int lowest = rank_of(column->cards[0]), urgent = 0, worth = RANK_AT_BASE * lowest;
    for (int i = 1; i < column->count; i++) {
        int rank = rank_of(column->cards[i]);
        urgent += rank_of(column->cards[i - 1]) <= lowest_in_play + 1;
        if (rank < lowest) lowest = rank;
        else if (!alternates_on(column->cards[i], column->cards[i - 1])) worth += RUN_OVER_LOWER;
        worth += CARD_OVER_LOWEST * urgent;
    }
    return worth;
}

static int judge(const Position *view) {
    int worth = FREE_CELL * free_cells(view), lowest_in_play = RANKS;
    if (!worth && empty_column(view) < 0) worth = NO_ROOM;
    for (int suit = 0; suit < SUITS; suit++) {
        int height = height_of(view, suit);
        if (height < lowest_in_play) lowest_in_play = height;
        worth += CARD_HOME * height;
        if (height) worth += RANK_AHEAD * ranks_ahead(view, card_of(suit, height - 1));
    }
    for (int column = 0; column < COLUMNS; column++)
        worth += judge_column(&view->piles[column], lowest_in_play);
    return worth;
}

static int judge_after_plain_moves(Position position) {
    for (Move move; find_plain_move(&position, &move);) play(&position, move);
    return judge(&position);
}

static void choose_dig(const Position *view, PlayerState *state) {
    int now = judge(view), best = INT32_MIN;
    for (int from = 0; from < PILES; from = next_source(view, from)) {
        Position after = *view;
        Move move;
        for (int moves = 1; moves <= LONGEST_DIG && find_dig_move(&after, from, &move); moves++) {
            play(&after, move);
            int worth = judge_after_plain_moves(after);
            if (worth == now) continue; /* the cards would only come back */
            int rating = worth + random_below(&state->random, NOISE);
            if (rating <= best) continue;
            best = rating;
            state->dig_from = (uint8_t)from;
            state->dig_left = (uint8_t)moves;
        }
    }
}

static bool habits(const Position *view, PlayerState *state, Move *move) {
    if (!state->dig_left) {
        if (find_plain_move(view, move)) return true;
        choose_dig(view, state);
        if (!state->dig_left) return false;
    }
    state->dig_left--;
    return find_dig_move(view, state->dig_from, move);
}

const PlayerOps FREECELL_PLAYERS = {.habits = habits, .worth = worth_with_cells};
