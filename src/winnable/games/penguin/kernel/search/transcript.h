/* Turns the search's steps into real moves, by tracking which pile holds each card. */
#ifndef WINNABLE_PENGUIN_TRANSCRIPT_H
#define WINNABLE_PENGUIN_TRANSCRIPT_H

#include "state.h"

typedef enum { TO_HOME, TO_PARENT, TO_EMPTY_COLUMN, TO_FLIPPERS } Target;

typedef struct {
    Line *line;
    bool overflowed;
    Card real[BITS];
    uint8_t pile_of[BITS];
    uint8_t counts[PILES];
} Transcript;

void start_transcript(Transcript *transcript, const Position *position, Line *line);

/* Records a move of `length` cards led by `head`; to the flippers they go one by one. */
void transcribe(Transcript *transcript, int head, int length, Target target);

#endif
