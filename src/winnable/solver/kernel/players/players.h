/* The simulated players' interface. It is in the native library only. */
#ifndef WINNABLE_PLAYERS_H
#define WINNABLE_PLAYERS_H

#include "kernel.h"

typedef enum { HABITS, PLANNER } PlayerName;

/* Plays a position `games` times, with the seeds from `seed` up, and returns how many games
 * were won, or -1 for bad input. `wn_line` then gives the moves of the last game. */
EXPORT int32_t wn_simulate(void *arena, size_t size, const char *game, const char *position,
                           PlayerName name, uint64_t seed, uint32_t games);

#endif
