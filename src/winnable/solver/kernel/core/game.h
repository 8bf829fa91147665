/* What the kernel knows of a game: one table, filled in the game's own folder.
 * Shared code asks the table, and never which game it has. */
#ifndef WINNABLE_GAME_H
#define WINNABLE_GAME_H

#include "search.h"

struct Game {
    const char *name;

    /* The piles: columns, the four foundations, then the spare piles. */
    uint8_t columns;
    uint8_t spares;  /* either cells, or a stock, its waste and perhaps a reserve */
    uint8_t cells;   /* how many of the spare piles are cells */
    uint8_t draw;    /* the cards that a tap of the stock turns; 0 without a stock */
    bool names_base; /* a position line starts with the base card, as in 8H@ */

    /* The rules on real positions. rules.h has those that all games share. */

    /* Whether play can give piles of this shape. They are known to hold each card once, with
     * the foundations in order and at most one card in a cell. */
    bool (*can_arise)(const Position *position);
    /* Whether `card` may lie on `parent` in a column. */
    bool (*builds_on)(Card card, Card parent);
    /* The place of the deepest card that may leave a pile, or its count if none may. */
    int (*first_movable)(const Position *position, int pile);
    /* The cards that may go to a column, alone or leading a run. */
    CardSet (*column_takes)(const Position *position, int column);
    /* The most cards that move as one; NULL if any number do. The column that they land in is
     * not among the `empty_columns`. */
    int (*longest_run)(int free_cells, int empty_columns);
    /* Plays a legal move, and all that is part of it. */
    void (*play)(Position *position, Move move);

    /* The exact search: see search.h. */
    Status (*begin)(Search *search);
    Status (*run)(Search *search, uint64_t until);

    const struct BeamOps *beam;      /* for short lines: see beam/ops.h */
    const struct FairOps *fair;      /* see fair/ops.h; NULL if no card is hidden */
    const struct PlayerOps *players; /* see players/player.h; wrap it in NATIVE_ONLY */
};

/* The WebAssembly build leaves out every folder named players. */
#ifdef __wasm__
#define NATIVE_ONLY(pointer) NULL
#else
#define NATIVE_ONLY(pointer) (pointer)
#endif

/* Every game, and then NULL. It is in games/registry.c. */
extern const Game *const GAMES[];

#endif
