/* LAZY_STOCK. A loose card is always on offer, and while it waits it takes up no parent and
 * blocks nothing. So any win can put off placing it until a move needs it as a parent, and put
 * off sending it home until a card that is not loose follows it there. Such moves are made only
 * as part of the play that needs them. */
#include "moves.h"

enum { MOST_PLAYS = 1 << 18 };

/* What the levels of a plateau share. Only swaps change `freed` and `waiting` between them. */
typedef struct {
    Moves *moves;
    Cards roots, freed;
    Cards offered, waiting; /* talon cards that play by themselves, and that wait to be needed */
    Cards staying;          /* home for good */
    Cards split;            /* the swappable pairs with one loose card */
    Cards needless;         /* waiting cards whose twins help as well, since the two can swap */
    int spaces;
    bool skip_repeats;
} Plateau;

static uint32_t share(const Search *search, uint32_t most) {
    uint64_t count = arena_left(search) / 1024;
    return count < most ? (uint32_t)count : most;
}

bool moves_begin(Moves *moves, Search *search) {
    moves->level_capacity = share(search, HEIGHT_STATES);
    moves->play_capacity = 4 * share(search, MOST_PLAYS);
    moves->levels = arena_take(search, moves->level_capacity * sizeof(Level));
    moves->plays = arena_take(search, moves->play_capacity * sizeof(Play));
    return moves->level_capacity && moves->levels && moves->plays;
}

static inline void push(Moves *moves, Play play) {
    if (moves->play_count == moves->play_capacity) moves->overflowed = true;
    else moves->plays[moves->play_count++] = play;
}

/* Pushes the play once for each chain of waiting cards that gives `card` a place. */
static void push_helped(const Plateau *plateau, Cards room, Play play, Cards card) {
    if (card & room) {
        push(plateau->moves, play);
        return;
    }
    Cards parents = pairs(card) << 4 & plateau->waiting & ~plateau->needless;
    for (Cards rest = parents; rest; rest &= rest - 1) {
        Play helped = play;
        helped.helpers |= rest & -rest;
        push_helped(plateau, room, helped, rest & -rest);
    }
}

/* Adds to `start` the pairs, among `within`, that a chain of waiting cards hangs from it. */
static inline Cards hang_from(Cards start, Cards waiting, Cards within) {
    Cards links = pairs(waiting) >> 4 & within;
    for (Cards more = start; (more = more >> 4 & links & ~start);) start |= more;
    return start;
}

/* SKIP_REPEATS. If two neighbouring levels allow the same play with the same helpers, its two
 * results differ by the same reversible move, and lie on one plateau. Likewise when one card
 * can both go home and be placed. */
static inline void drop_repeats(const Plateau *plateau, const Level *level, const Level *earlier,
                                Cards *to_place, Cards *to_home) {
    Cards place_differs = 0, home_differs = 0;
    if (plateau->waiting) {
        place_differs = hang_from(level->room ^ earlier->room, plateau->waiting, ~level->room);
        home_differs =
            (level->uncovered ^ earlier->uncovered) | (place_differs & ~level->uncovered);
    }
    *to_place &= ~earlier->to_place | place_differs;
    *to_home &= ~earlier->to_home | home_differs;
}

static inline void push_plays(const Plateau *plateau, const Level *level, Cards to_place,
                              Cards to_home) {
    Play play = {.home = level->home, .heights = level->heights, .goes_home = true};
    for (; to_home; to_home &= to_home - 1) {
        play.spot = lowest(to_home);
        if (only(play.spot) & (level->uncovered | plateau->offered)) {
            push(plateau->moves, play);
        } else {
            Play helped = play;
            helped.helpers = only(play.spot ^ 1);
            push_helped(plateau, level->room, helped, helped.helpers);
        }
    }
    play.goes_home = false;
    for (; to_place; to_place &= to_place - 1) {
        play.spot = lowest(to_place);
        if (only(play.spot) & level->room) push(plateau->moves, play);
        else push_helped(plateau, level->room, play, only(play.spot));
    }
}

/* Fills in a level's plays, and returns the cards that move to a neighbouring level. */
static inline Cards survey(const Plateau *plateau, Level *level) {
    Cards home = level->home, placed = plateau->freed & ~home, roots = plateau->roots;
    Cards uncovered = uncovered_pairs(roots, placed);
    /* Of twins that can swap, either goes home: as the placed one if that can, else as loose. */
    Cards either = plateau->split & ~pairs(home), leaving = placed | either;
    Cards room = uncovered >> 4 | (count_kings(placed) < plateau->spaces ? KINGS : 0);
    Cards next = next_home(home), returning = top_of_home(home) & ~plateau->staying;
    Cards reversible = (next & leaving & uncovered) | (returning & room);
    level->uncovered = uncovered;
    level->room = room;
    if (plateau->waiting) {
        Cards reach = hang_from(room, plateau->waiting, ALL_CARDS);
        Cards waiting = plateau->waiting & ~either;
        Cards coming = next_home(below_all(~(home | waiting | (either & ~uncovered))));
        Cards clearable = uncovered | twins(waiting & reach);
        level->to_place = (roots | plateau->offered | returning) & reach & ~reversible;
        level->to_home =
            coming & (((roots | leaving) & clearable & ~reversible) | plateau->offered);
    } else {
        level->to_place = (roots | plateau->offered) & room;
        level->to_home = next & ((roots & uncovered) | plateau->offered);
    }
    return reversible;
}

static inline void visit(Plateau *plateau, uint32_t number) {
    Moves *moves = plateau->moves;
    Level *level = &moves->levels[number];
    if (plateau->split) {
        Cards waiting = loose_beside(level->home, plateau->waiting, plateau->split);
        plateau->freed ^= plateau->waiting ^ waiting;
        plateau->waiting = waiting;
    }
    Cards reversible = survey(plateau, level);
    Cards to_place = level->to_place, to_home = level->to_home;
    if (plateau->skip_repeats) {
        Cards unaided = next_home(level->home) & (level->uncovered | plateau->offered);
        to_place &= ~(to_home & unaided & level->room);
    }
    for (; reversible; reversible &= reversible - 1) {
        Cards card = reversible & -reversible;
        int step = height_step(lowest(card));
        uint16_t heights = (uint16_t)(level->heights + (card & level->home ? -step : step));
        uint32_t known = moves->numbers[heights];
        if (known) {
            if (known <= number && plateau->skip_repeats)
                drop_repeats(plateau, level, &moves->levels[known - 1], &to_place, &to_home);
        } else if (moves->level_count == moves->level_capacity) {
            moves->overflowed = true;
        } else {
            Level *found = &moves->levels[moves->level_count++];
            found->home = level->home ^ card;
            found->heights = heights;
            found->from = (uint16_t)number;
            moves->numbers[heights] = (uint16_t)moves->level_count;
        }
    }
    push_plays(plateau, level, to_place, to_home);
}

void list_plays(Moves *moves, const Deal *deal, const Board *board) {
    Cards waiting = deal->rules & LAZY_STOCK ? board->loose : 0;
    Plateau plateau = {
        .moves = moves,
        .roots = board->columns.roots,
        .freed = freed_cards(board),
        .offered = offered_cards(&board->talon, &deal->row) | (board->loose & ~waiting),
        .waiting = waiting,
        .staying = deal->rules & SAFE_HOME ? board->home & safe_cards(board->home) : 0,
        .split = split_pairs(board),
        .needless = waiting & twins(waiting) & board->swappable & ~FIRST_TWINS,
        .spaces = board->columns.spaces,
        .skip_repeats = deal->rules & SKIP_REPEATS,
    };

    moves->levels[0] = (Level){.home = board->home, .heights = board->heights};
    moves->numbers[board->heights] = 1;
    moves->level_count = 1;
    for (uint32_t i = 0; i < moves->level_count; i++) visit(&plateau, i);
    for (uint32_t i = 0; i < moves->level_count; i++) moves->numbers[moves->levels[i].heights] = 0;
}
