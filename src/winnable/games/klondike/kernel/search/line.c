#include "line.h"

/* The real position, and the search's view of it, moved in step. */
typedef struct {
    Position position;
    Board board;
    const Deal *deal;
    Line *line;
    bool failed;
} Replay;

static void make(Replay *replay, Move move) {
    if (replay->failed || !line_add(replay->line, move)) replay->failed = true;
    else play(&replay->position, move);
}

static void draw_until_shown(Replay *replay, int spot) {
    if (!(only(spot) & (replay->board.talon.cards | replay->board.loose))) return;
    while (!replay->failed && top_card(&replay->position.piles[WASTE]) != card_at(spot))
        make(replay, DRAW);
}

static void move_to_a_column(Replay *replay, Card card) {
    int index, from = find_card(&replay->position, card, &index);
    for (int column = 0; column < COLUMNS; column++) {
        if (column != from && pile_takes(&replay->position, column, card)) {
            make(replay, move_to(card, column));
            return;
        }
    }
    replay->failed = true;
}

static void replay_place(Replay *replay, int spot) {
    draw_until_shown(replay, spot);
    move_to_a_column(replay, card_at(spot));
    place_card(&replay->board, replay->deal, spot);
}

/* If a run covers the card, it first crosses to the card's twin. */
static void replay_home(Replay *replay, int spot) {
    draw_until_shown(replay, spot);
    int index;
    const Pile *pile = &replay->position.piles[find_card(&replay->position, card_at(spot), &index)];
    if (index + 1 < pile->count) move_to_a_column(replay, pile->cards[index + 1]);
    make(replay, move_home(card_at(spot)));
    send_home(&replay->board, replay->deal, spot);
}

static void replay_settle(Replay *replay, Cards covers) {
    for (Cards forced; (forced = forced_home(&replay->board, replay->deal) & ~covers);)
        replay_home(replay, lowest(forced));
}

/* Crosses the plateau to the level with these foundations. */
static void replay_level(Replay *replay, Moves *moves, Cards home) {
    if (replay->board.home == home) return;
    moves->play_count = 0;
    list_plays(moves, replay->deal, &replay->board);
    Level *levels = moves->levels;
    while (replay->board.home != home) {
        const Level *next = levels;
        while (next->home != home) next++;
        while (levels[next->from].home != replay->board.home) next = &levels[next->from];
        Cards card = next->home ^ replay->board.home;
        if (card & next->home) replay_home(replay, lowest(card));
        else replay_place(replay, lowest(card));
    }
}

static void replay_play(Replay *replay, const Play *play) {
    for (int spot = CARDS - 1; spot >= 0; spot--) {
        if (play->helpers & only(spot)) replay_place(replay, spot);
    }
    for (Cards rest = forerunners(play); rest; rest &= rest - 1) replay_home(replay, lowest(rest));
    if (play->goes_home) replay_home(replay, play->spot);
    else replay_place(replay, play->spot);
}

static void replay_plan(Replay *replay, Moves *moves, const Plan *plan) {
    replay->line->count = 0;
    for (const Play *play = plan->plays; play < plan->plays + plan->count; play++) {
        replay_settle(replay, plan->covers);
        replay_level(replay, moves, play->home);
        replay_play(replay, play);
    }
}

void write_plan(Line *line, const Position *position, const Deal *deal, Moves *moves,
                const Plan *plan) {
    replay_plan(&(Replay){*position, plan->start, deal, line, false}, moves, plan);
}

static Move finishing_move(const Position *position) {
    for (int pile = 0; pile <= COLUMNS; pile++) {
        Card card = top_card(&position->piles[pile < COLUMNS ? pile : WASTE]);
        if (card != NO_CARD && pile_takes(position, HOME + suit_of(card), card))
            return move_home(card);
    }
    return DRAW;
}

bool write_win(Search *search, Explorer *explorer, Board start) {
    const Deal *deal = &explorer->deal;
    Replay replay = {search->start, start, deal, &search->line, false};
    replay_plan(&replay, &explorer->moves, &(Plan){start, 0, explorer->path, explorer->path_length});
    while (!replay.failed && !is_as_good_as_won(&replay.board))
        replay_home(&replay, lowest(forced_home(&replay.board, deal)));
    while (!replay.failed && !is_won(&replay.position))
        make(&replay, finishing_move(&replay.position));
    return !replay.failed;
}
