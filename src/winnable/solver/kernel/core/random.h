/* Seeded random numbers, the same on every platform. */
#ifndef WINNABLE_RANDOM_H
#define WINNABLE_RANDOM_H

#include <stdint.h>

/* A number from 0 to `bound` - 1. */
static inline int random_below(uint64_t *state, int bound) {
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((*state >> 32) * (uint64_t)bound >> 32);
}

#endif
