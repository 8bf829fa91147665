/* The switches of the Canfield search: a bit set in `rules_off` skips that rule. Each rule's
 * argument stands in the file named. Every board that the table calls lost is lost however it
 * was reached. */
#ifndef WINNABLE_CANFIELD_PRUNING_H
#define WINNABLE_CANFIELD_PRUNING_H

enum {
    SAFE_HOME = 1 << 0,        /* board.h: a safe card goes home at once */
    WASTE_DOMINANCE = 1 << 1,  /* spots/talon.h: a waste that offers less is no better */
    HEIGHT_DOMINANCE = 1 << 2, /* entry.h: a board with more cards home is no better */
    SKIP_REPEATS = 1 << 3,     /* explore.c: a play that failed is not tried after a raise */
    RELAX_STOCK = 1 << 4,      /* easier.h: a game with an easier talon is lost */
    REAL_FIRST = 1 << 5,       /* search.c: easier games wait until the real one proves hard */
};

#endif
