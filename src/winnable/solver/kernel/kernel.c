#include "kernel.h"

#include "beam/shorten.h"
#include "core/notation.h"
#include "core/rules.h"
#include "fair/weigh.h"

/* The head of an arena. It takes SMALLEST_ARENA bytes whatever the size of a pointer, so
 * that a search has the same room on every platform. */
typedef struct {
    Search search;
    char text[LINE_TEXT_CAPACITY];
} Head;

_Static_assert(sizeof(Head) <= SMALLEST_ARENA, "the head must fit the smallest arena");

static Search *clear_search(void *arena, size_t size) {
    Search *search = arena;
    search->rules_off = 0;
    search->budget = search->nodes = 0;
    search->state = NULL;
    search->free = (uint8_t *)arena + SMALLEST_ARENA;
    search->end = (uint8_t *)arena + size / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    search->line.count = 0;
    return search;
}

Status open_search(void *arena, size_t size, const char *game, const char *position) {
    if (size < SMALLEST_ARENA) return OUT_OF_MEMORY;
    Search *search = clear_search(arena, size);
    return search->status = read_position(&search->start, game, position) ? RUNNING : MALFORMED;
}

Status wn_begin(void *arena, size_t size, const char *game, const char *position,
                uint32_t rules_off) {
    Status status = open_search(arena, size, game, position);
    if (status != RUNNING) return status;
    Search *search = arena;
    if (is_won(&search->start)) return search->status = WON;
    search->rules_off = rules_off;
    search->run = search->start.game->run;
    return search->status = search->start.game->begin(search);
}

Status wn_shorten(void *arena, size_t size, const char *game, const char *position,
                  const char *line, uint32_t budget) {
    Status status = open_search(arena, size, game, position);
    if (status != RUNNING) return status;
    Search *search = arena;
    Position end = search->start;
    if (!read_line(&search->line, &end, line) || !is_won(&end)) return search->status = MALFORMED;
    search->budget = budget;
    search->run = shorten_run;
    return search->status = shorten_begin(search);
}

/* Lays a fresh Search over an arena. RUNNING if the view is sound, and has its network. */
static Status open_view(void *arena, size_t size, const char *game, const char *view,
                        size_t network_size, CardSet *unseen) {
    if (size < SMALLEST_ARENA) return OUT_OF_MEMORY;
    Search *search = clear_search(arena, size);
    if (size < ADVICE_ARENA) return search->status = OUT_OF_MEMORY;
    if (!read_view(&search->start, unseen, game, view) || shows_any(&search->start, *unseen))
        return search->status = MALFORMED;
    const struct FairOps *player = search->start.game->fair;
    bool is_sound = is_settled(*unseen) || (player && network_size == network_bytes(player->rows));
    return search->status = is_sound ? RUNNING : MALFORMED;
}

Status wn_advise(void *arena, size_t size, const char *game, const char *view, const void *network,
                 size_t network_size, uint32_t budget, uint32_t wants_odds) {
    CardSet unseen;
    Status status = open_view(arena, size, game, view, network_size, &unseen);
    if (status != RUNNING) return status;
    Search *search = arena;
    search->budget = budget;
    return search->status = advise_begin(search, unseen, network, wants_odds);
}

Status wn_weigh(void *arena, size_t size, const char *game, const char *view, const void *network,
                size_t network_size, uint32_t budget, const char *line) {
    CardSet unseen;
    Status status = open_view(arena, size, game, view, network_size, &unseen);
    if (status != RUNNING) return status;
    Search *search = arena;
    Position end = search->start;
    if (is_settled(unseen) || !read_line(&search->line, &end, line))
        return search->status = MALFORMED;
    search->budget = budget;
    return search->status = weigh_begin(search, unseen, network);
}

double wn_option(void *arena, uint32_t index) {
    Search *search = arena;
    if (search->status != ADVISED || index >= search->adviser->count) return -1;
    search->line = search->adviser->options[index].line;
    return (double)search->adviser->options[index].chance / CERTAIN;
}

Status wn_run(void *arena, uint32_t nodes) {
    Search *search = arena;
    if (search->status == RUNNING) search->status = search->run(search, search->nodes + nodes);
    return search->status;
}

double wn_nodes(const void *arena) { return (double)((const Search *)arena)->nodes; }

const char *wn_line(void *arena) {
    Head *head = arena;
    write_line(head->text, &head->search.line);
    return head->text;
}

const char *wn_legal(void *arena, size_t size, const char *game, const char *position,
                     const char *line) {
    if (open_search(arena, size, game, position) != RUNNING) return NULL;
    Search *search = arena;
    search->status = MALFORMED; /* there is nothing to run */
    if (!read_line(&search->line, &search->start, line)) return NULL;
    search->line.count = (uint32_t)legal_moves(&search->start, search->line.moves);
    return wn_line(arena);
}
