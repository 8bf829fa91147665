/* The kernel's interface, the same in the native library and in WebAssembly.
 *
 * Text goes in and comes out, NUL-terminated. The caller supplies an arena of any content,
 * aligned to 64 bytes, and runs the search in slices; so the caller owns time limits and
 * cancelling, and ends a search by reusing or dropping its arena. */
#ifndef WINNABLE_KERNEL_H
#define WINNABLE_KERNEL_H

#include "core/search.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

/* A smaller arena gets OUT_OF_MEMORY, and must not be passed to the other calls. */
enum { SMALLEST_ARENA = 64 * 1024 };

/* With this much or more, no table of the fair player depends on the size of the arena. */
enum { ADVICE_ARENA = 64 * 1024 * 1024 };

/* Starts to decide a position line. `rules_off` has a bit for each pruning rule to skip. */
EXPORT Status wn_begin(void *arena, size_t size, const char *game, const char *position,
                       uint32_t rules_off);

/* Starts to look for a shorter win than `line`, within `budget` nodes. MALFORMED unless
 * the line wins. */
EXPORT Status wn_shorten(void *arena, size_t size, const char *game, const char *position,
                         const char *line, uint32_t budget);

/* Starts to advise on a view, with `budget` nodes a decision. `network` is the game's weights
 * file, aligned to 2 bytes and kept until the end; a view with one position needs none. Unless it
 * `wants_odds`, only the first option's moves count. The arena needs ADVICE_ARENA bytes. */
EXPORT Status wn_advise(void *arena, size_t size, const char *game, const char *view,
                        const void *network, size_t network_size, uint32_t budget,
                        uint32_t wants_odds);

/* Starts to weigh `line`: the chance once it has shown an unseen card, over every card that it
 * may be. The view needs two unseen cards or more, and the rest is as for `wn_advise`. */
EXPORT Status wn_weigh(void *arena, size_t size, const char *game, const char *view,
                       const void *network, size_t network_size, uint32_t budget, const char *line);

/* After ADVISED: the chance of an option, best first, or -1 past the last. `wn_line` then gives
 * its moves. There is no option if there is no way on. */
EXPORT double wn_option(void *arena, uint32_t index);

/* Searches about `nodes` more nodes. A finished search repeats its result. */
EXPORT Status wn_run(void *arena, uint32_t nodes);

/* Nodes searched so far: a double, which JavaScript reads as a plain number. */
EXPORT double wn_nodes(const void *arena);

/* The winning line after WON, or the best so far while shortening: moves separated by
 * spaces. The text lies in the arena. */
EXPORT const char *wn_line(void *arena);

/* The legal moves once `line` has been played from a position; NULL for bad input. */
EXPORT const char *wn_legal(void *arena, size_t size, const char *game, const char *position,
                            const char *line);

/* Lays a fresh Search over an arena, for entry points. RUNNING if the position is sound. */
Status open_search(void *arena, size_t size, const char *game, const char *position);

#endif
