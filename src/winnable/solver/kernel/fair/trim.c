#include "trim.h"

#include "beam/tidy.h"

/* Plays the card moves but for two, with the fewest taps. False if one cannot be made. */
static bool play_without(Position position, const Line *line, uint32_t one, uint32_t other,
                         Line *played) {
    played->count = 0;
    for (uint32_t i = 0; i < line->count; i++) {
        Move move = line->moves[i];
        if (i != one && i != other && !is_draw(move) && !play_loosely(&position, move, played))
            return false;
    }
    return true;
}

void trim(const Position *start, Line *line, CardSet kept) {
    Line played;
    for (uint32_t at = line->count; at--;) {
        Move move = line->moves[at];
        if (is_draw(move) || kept & set_of(move.card)) continue;
        uint32_t back = at + 1;
        while (back < line->count && line->moves[back].card != move.card) back++;
        if (play_without(*start, line, at, back, &played) ||
            (back < line->count && play_without(*start, line, at, at, &played))) {
            __builtin_memcpy(line->moves, played.moves, played.count * sizeof(Move));
            at = line->count = played.count;
        }
    }
}
