#include "tidy.h"

#include "core/rules.h"

/* The end of one pass through a full stock, a turn of the waste, and another pass. */
enum { MAX_TAPS = 2 * PILE_CAPACITY + 1 };

bool play_loosely(Position *position, Move move, Line *played) {
    const Game *game = position->game;
    int kind = is_column(move.to) ? 0 : is_home(move.to) ? move.to : CELL;
    int end = is_column(move.to) ? game->columns : is_home(move.to) ? move.to : CELL + game->cells;
    while (!pile_takes(position, move.to, move.card)) {
        if (kind == end) return false;
        move.to = (uint8_t)kind++;
    }
    int index, from = find_card(position, move.card, &index), taps = 0;
    if (game->draw && (from == STOCK || from == WASTE)) {
        Pile stock = position->piles[STOCK], waste = position->piles[WASTE];
        for (; top_card(&position->piles[WASTE]) != move.card; taps++) {
            if (taps == MAX_TAPS) {
                position->piles[STOCK] = stock;
                position->piles[WASTE] = waste;
                return false;
            }
            play(position, DRAW);
        }
    } else if (!can_move(position, from, index, move.to)) {
        return false;
    }
    play(position, move);
    while (taps--) line_add(played, DRAW);
    line_add(played, move);
    return true;
}

/* Whether a move sends home a card that is not there yet. */
static bool is_essential(const Position *position, Move move) {
    int index;
    return is_home(move.to) && find_card(position, move.card, &index) != move.to;
}

/* Plays the line's card moves from `first` on into `played`, and tells whether they win.
 * Moves that have become impossible are passed over, unless they are essential. */
static bool replay_from(Position position, const Line *line, uint32_t first, Line *played) {
    played->count = 0;
    for (const Move *move = line->moves + first; move < line->moves + line->count; move++) {
        if (is_won(&position)) break;
        if (is_draw(*move) || play_loosely(&position, *move, played)) continue;
        if (is_essential(&position, *move)) return false;
    }
    return is_won(&position);
}

static void replace_from(Line *line, uint32_t first, const Line *ending) {
    __builtin_memcpy(line->moves + first, ending->moves, ending->count * sizeof(Move));
    line->count = first + ending->count;
}

/* Cuts the moves from `first` up to `end`, if what is left makes a shorter win from
 * `position`, the one before `first`. */
static bool cut(const Position *position, Line *line, uint32_t first, uint32_t end) {
    Line ending;
    if (!replay_from(*position, line, end, &ending)) return false;
    if (first + ending.count >= line->count) return false;
    replace_from(line, first, &ending);
    return true;
}

static bool same_piles(const Position *one, const Position *other) {
    for (int pile = end_of_piles(one->game); pile--;) {
        const Pile *a = &one->piles[pile], *b = &other->piles[pile];
        if (a->count != b->count || a->hidden != b->hidden) return false;
        for (int i = 0; i < a->count; i++)
            if (a->cards[i] != b->cards[i]) return false;
    }
    return true;
}

static bool is_closed(const Position *position, int pile) {
    return position->game->first_movable(position, pile) == position->piles[pile].count;
}

/* Cuts the moves that lead from `position`, the one before `first`, back to itself. Taps
 * lead up to a play from the waste, and that cannot be undone. Nor can a move to a pile
 * that gives no card back, so the search ends at either. */
static bool cut_loop(const Position *position, Line *line, uint32_t first) {
    Position reached = *position;
    for (uint32_t next = first; next < line->count;) {
        Move move = line->moves[next++];
        if (is_draw(move)) break;
        play(&reached, move);
        if (is_home(move.to) && is_closed(&reached, move.to)) break;
        if (same_piles(&reached, position)) return cut(position, line, first, next);
    }
    return false;
}

/* One pass along a line whose taps are the fewest for its card moves. That leaves no tap to
 * drop, so only card moves are tried, each with the taps before it. */
static bool cut_pointless_moves(Position position, Line *line) {
    uint32_t length = line->count;
    for (uint32_t first = 0; first < line->count;) {
        uint32_t end = first;
        while (is_draw(line->moves[end++])) {}
        if (cut_loop(&position, line, first) || cut(&position, line, first, end)) continue;
        while (first < end) play(&position, line->moves[first++]);
    }
    return line->count < length;
}

bool tidy(const Position *start, Line *line) {
    Line played;
    if (!replay_from(*start, line, 0, &played)) return false;
    replace_from(line, 0, &played);
    while (cut_pointless_moves(*start, line)) {}
    return true;
}
