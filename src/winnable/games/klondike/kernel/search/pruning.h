/* The switches of the Klondike search: a bit set in `rules_off` skips that rule. Each rule's
 * argument stands in the file named. Every rule looks at the position alone, never at how it
 * was reached, so "lost" is a fact about a position that any later visit may reuse. */
#ifndef WINNABLE_KLONDIKE_PRUNING_H
#define WINNABLE_KLONDIKE_PRUNING_H

enum {
    SAFE_HOME = 1 << 0,        /* spots/masks.h: a safe card goes home and stays there */
    RAISE_HOMES = 1 << 1,      /* board.h: a card that could come back goes home */
    SKIP_REPEATS = 1 << 2,     /* moves.c: one of two plays with interchangeable results */
    LAZY_STOCK = 1 << 3,       /* moves.c: a loose card waits until it is needed */
    WASTE_DOMINANCE = 1 << 4,  /* spots/talon.h: a waste that offers less is no better */
    RELAX_COLUMNS = 1 << 5,    /* depths.c: a far smaller game over column depths is lost */
    RELAX_STOCK = 1 << 6,      /* board.h: a game with an easier talon is lost */
    PLACED_DOMINANCE = 1 << 7, /* entry.h: a board with more cards placed is no better */
    REAL_FIRST = 1 << 8,       /* search.c: easier games wait until the real one proves hard */
};

#endif
