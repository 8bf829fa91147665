#include "notation.h"

#include "rules.h"

static const char RANK_LETTERS[] = "A23456789TJQK";
static const char SUIT_LETTERS[] = "CDHS";
static const char PILE_LETTERS[] = "12345678hhhhabcdefg";

_Static_assert(sizeof PILE_LETTERS == MAX_PILES + 1, "each pile needs a letter");

/* The same letters the other way round, counting from 1 so that any other byte gives 0. */
static const uint8_t RANK_NUMBERS[256] = {
    ['A'] = 1, ['2'] = 2, 3, 4, 5, 6, 7, 8, 9, ['T'] = 10, ['J'] = 11, ['Q'] = 12, ['K'] = 13};
static const uint8_t SUIT_NUMBERS[256] = {['C'] = 1, ['D'] = 2, ['H'] = 3, ['S'] = 4};

static int pile_named(char letter) {
    for (int pile = 0; pile < MAX_PILES; pile++)
        if (PILE_LETTERS[pile] == letter) return pile;
    return -1;
}

/* Steps over `word` if the text starts with it. */
static bool skip(const char **text, const char *word) {
    const char *rest = *text;
    while (*word)
        if (*rest++ != *word++) return false;
    *text = rest;
    return true;
}

/* Steps over a card if the text starts with one; else gives NO_CARD. */
static Card read_card(const char **text) {
    int rank = RANK_NUMBERS[(uint8_t)(*text)[0]] - 1;
    int suit = rank < 0 ? -1 : SUIT_NUMBERS[(uint8_t)(*text)[1]] - 1;
    if (suit < 0) return NO_CARD;
    *text += 2;
    return card_of(suit, rank);
}

static const Game *game_named(const char *name) {
    for (const Game *const *game = GAMES; *game; game++) {
        const char *rest = name;
        if (skip(&rest, (*game)->name) && !*rest) return *game;
    }
    return NULL;
}

static bool read_pile(Pile *pile, const char **text, bool may_hide) {
    for (Card card; (card = read_card(text)) != NO_CARD || skip(text, "??");) {
        if (pile->count == PILE_CAPACITY) return false;
        pile->cards[pile->count++] = card;
        if (may_hide && !pile->hidden && skip(text, "_")) pile->hidden = pile->count;
    }
    return true;
}

/* Puts the cards that the position lacks in place of each NO_CARD, and returns them. */
static CardSet fill_in(Position *position) {
    CardSet lacking = EVERY_CARD;
    for (const Pile *pile = position->piles; pile < position->piles + MAX_PILES; pile++)
        for (int i = 0; i < pile->count; i++)
            if (pile->cards[i] != NO_CARD) lacking &= ~set_of(pile->cards[i]);
    CardSet left = lacking;
    for (Pile *pile = position->piles; pile < position->piles + MAX_PILES; pile++) {
        for (int i = 0; i < pile->count; i++) {
            if (pile->cards[i] != NO_CARD) continue;
            /* With too many marks, a card comes twice, which `can_arise` refuses. */
            pile->cards[i] = left ? (Card)__builtin_ctzll(left) : 0;
            left &= left - 1;
        }
    }
    return lacking;
}

bool read_view(Position *position, CardSet *unseen, const char *name, const char *text) {
    const Game *game = game_named(name);
    if (!game) return false;
    *position = (Position){.game = game, .base = card_of(CLUBS, ACE)};
    if (game->names_base && ((position->base = read_card(&text)) == NO_CARD || !skip(&text, "@")))
        return false;
    for (int pile = 0; pile < end_of_piles(game); pile = next_pile(game, pile)) {
        if (pile && !skip(&text, "/")) return false;
        if (!read_pile(&position->piles[pile], &text, is_column(pile))) return false;
    }
    Pile *reserve = &position->piles[RESERVE];
    if (has_reserve(game) && reserve->count) reserve->hidden = reserve->count - 1;
    *unseen = fill_in(position);
    return !*text && can_arise(position);
}

bool read_position(Position *position, const char *name, const char *text) {
    CardSet unseen;
    return read_view(position, &unseen, name, text) && !unseen;
}

static bool read_move(Move *move, const char **text) {
    *move = DRAW;
    if (skip(text, "draw")) return true;
    Card card = read_card(text);
    if (card == NO_CARD || !skip(text, "-")) return false;
    int pile = pile_named(**text);
    if (pile < 0) return false;
    ++*text;
    *move = pile == HOME ? move_home(card) : move_to(card, pile);
    return true;
}

bool read_line(Line *line, Position *position, const char *text) {
    for (line->count = 0; *text;) {
        Move move;
        if (line->count && !skip(&text, " ")) return false;
        if (!read_move(&move, &text) || !is_legal(position, move)) return false;
        if (!line_add(line, move)) return false;
        play(position, move);
    }
    return true;
}

void write_line(char *text, const Line *line) {
    for (uint32_t i = 0; i < line->count; i++) {
        Move move = line->moves[i];
        bool draw = is_draw(move);
        if (i) *text++ = ' ';
        *text++ = draw ? 'd' : RANK_LETTERS[rank_of(move.card)];
        *text++ = draw ? 'r' : SUIT_LETTERS[suit_of(move.card)];
        *text++ = draw ? 'a' : '-';
        *text++ = draw ? 'w' : PILE_LETTERS[move.to];
    }
    *text = '\0';
}
