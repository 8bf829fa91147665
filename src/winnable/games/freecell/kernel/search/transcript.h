/* Turns the search's moves into real ones, by tracking which cell holds each parked card. */
#ifndef WINNABLE_FREECELL_TRANSCRIPT_H
#define WINNABLE_FREECELL_TRANSCRIPT_H

#include "state.h"

typedef struct {
    Line *line;
    bool overflowed;
    Card cells[CELLS];
} Transcript;

static inline Transcript start_transcript(const Position *position, Line *line) {
    Transcript transcript = {.line = line};
    for (int cell = 0; cell < CELLS; cell++)
        transcript.cells[cell] = top_card(&position->piles[CELL + cell]);
    return transcript;
}

/* Records the move that `card` leads to a column, HOME or CELL. */
static inline void transcribe(Transcript *transcript, Card card, int to) {
    Card *cells = transcript->cells;
    for (int cell = 0; cell < CELLS; cell++)
        if (cells[cell] == card) cells[cell] = NO_CARD;
    if (to == CELL) {
        while (cells[to - CELL] != NO_CARD) to++;
        cells[to - CELL] = card;
    }
    transcript->overflowed |=
        !line_add(transcript->line, to == HOME ? move_home(card) : move_to(card, to));
}

#endif
