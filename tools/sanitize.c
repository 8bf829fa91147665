/* Drives every entry point of the kernel, for sanitize.py. Each input line is a game's name, a
 * position line, a view of it and the path of the game's weights. Arenas and texts get allocations
 * of their exact size, so that the address sanitizer sees any step outside them. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"
#include "players/players.h"

enum { SLICE = 700, MOST_NODES = 3000, SHORT_NODES = 8000, ROOMY = 4 << 20, MUTANTS = 40 };

static size_t below(size_t limit) { return (size_t)rand() % limit; }

static void *dirty_arena(size_t size) {
    return memset(aligned_alloc(ARENA_ALIGNMENT, size), rand(), size);
}

/* From no room at all up to plenty, with every order of magnitude as likely. */
static size_t any_size(void) {
    return SMALLEST_ARENA + ARENA_ALIGNMENT * below((size_t)1 << below(17));
}

static Status finish(void *arena, Status status, int most_nodes) {
    while (status == RUNNING && wn_nodes(arena) < most_nodes) status = wn_run(arena, SLICE);
    return status;
}

/* A copy of the text, cut short or with a byte changed or two cards swapped. */
static char *mutant(const char *text) {
    size_t length = strlen(text);
    if (length < 2 || !below(4)) return strndup(text, below(length + 1));
    char *copy = strdup(text);
    size_t a = below(length - 1), b = below(length - 1);
    if (below(2)) {
        copy[a] = below(2) ? "/_@-h78aKS? "[below(12)] : (char)rand();
    } else {
        memcpy(copy + a, text + b, 2);
        memcpy(copy + b, text + a, 2);
    }
    return copy;
}

static void shorten(const char *game, const char *position, const char *line, size_t size) {
    void *arena = dirty_arena(size);
    Status status = wn_shorten(arena, size, game, position, line, SHORT_NODES);
    assert(finish(arena, status, 1 << 30) != MALFORMED);
    assert(strlen(wn_line(arena)) <= strlen(line));
    char *shorter = strdup(wn_line(arena));
    assert(wn_legal(arena, size, game, position, shorter));
    for (int i = 0; i < MUTANTS; i++) {
        char *broken = mutant(shorter);
        wn_legal(arena, size, game, position, broken);
        wn_shorten(arena, size, game, position, broken, 0);
        free(broken);
    }
    free(shorter);
    free(arena);
}

static Status decide(const char *game, const char *position, size_t size, uint32_t rules_off) {
    void *arena = dirty_arena(size);
    Status status = finish(arena, wn_begin(arena, size, game, position, rules_off), MOST_NODES);
    if (status == WON && !rules_off) shorten(game, position, wn_line(arena), size);
    free(arena);
    return status;
}

static void drive(const char *game, const char *position) {
    Status verdicts[] = {
        decide(game, position, ROOMY, 0),
        decide(game, position, ROOMY, (uint32_t)rand()),
        decide(game, position, any_size(), 0),
        decide(game, position, any_size(), UINT32_MAX),
    };
    unsigned seen = 0;
    for (size_t i = 0; i < sizeof verdicts / sizeof *verdicts; i++) seen |= 1u << verdicts[i];
    assert(!(seen & 1u << MALFORMED) && !(seen & 1u << WON && seen & 1u << UNWINNABLE));

    void *arena = dirty_arena(ROOMY);
    assert(wn_begin(arena, SMALLEST_ARENA - 1, game, position, 0) == OUT_OF_MEMORY);
    assert(wn_simulate(arena, ROOMY, game, position, HABITS, (uint64_t)rand(), 2) >= 0);
    assert(wn_simulate(arena, ROOMY, game, position, PLANNER, (uint64_t)rand(), 1) >= 0);
    for (int i = 0; i < MUTANTS; i++) {
        char *broken = mutant(position);
        finish(arena, wn_begin(arena, ROOMY, game, broken, 0), 1);
        free(broken);
    }
    free(arena);
}

static void advise(void *arena, const char *game, const char *view, const char *path) {
    static char weights[1 << 20];
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(weights, 1, sizeof weights, file) : 0;
    if (file) fclose(file);
    void *network = memcpy(malloc(size + !size), weights, size);
    Status status = wn_advise(arena, ADVICE_ARENA, game, view, network, size, MOST_NODES, 1);
    assert(finish(arena, status, 100 * MOST_NODES) != MALFORMED);
    for (uint32_t index = 0; wn_option(arena, index) >= 0; index++) assert(wn_line(arena));
    const char *lines[] = {"", "draw", "draw draw AS-h"};
    for (int i = 0; i < 3; i++) {
        status = wn_weigh(arena, ADVICE_ARENA, game, view, network, size, MOST_NODES, lines[i]);
        finish(arena, status, 100 * MOST_NODES);
    }
    for (int i = 0; i < MUTANTS / 4; i++) {
        char *broken = mutant(view);
        finish(arena, wn_advise(arena, ADVICE_ARENA, game, broken, network, size, 0, 0), 1);
        free(broken);
    }
    free(network);
}

int main(void) {
    char game[16], line[256], view[256], path[256];
    void *arena = dirty_arena(ADVICE_ARENA);
    int count = 0;
    for (; scanf("%15s %255s %255s %255s", game, line, view, path) == 4; count++) {
        char *position = strdup(line);
        drive(game, position);
        free(position);
        advise(arena, game, view, path);
    }
    free(arena);
    printf("The kernel ran clean on %d positions.\n", count);
    return count == 0;
}
