#include "transcript.h"

void start_transcript(Transcript *transcript, const Position *position, Line *line) {
    transcript->line = line;
    transcript->overflowed = false;
    for (int pile = 0; pile < PILES; pile++) {
        const Pile *cards = &position->piles[pile];
        transcript->counts[pile] = cards->count;
        for (int i = 0; i < cards->count; i++) {
            int card = shifted(cards->cards[i], position->base);
            transcript->real[card] = cards->cards[i];
            transcript->pile_of[card] = (uint8_t)pile;
        }
    }
}

/* The card `depth` places further down a packet. Only the beak's suit wraps. */
static int descendant(int card, int depth) {
    return card < depth ? card - depth + RANKS : card - depth;
}

static int first_empty(const Transcript *transcript, int pile) {
    while (transcript->counts[pile]) pile++;
    return pile;
}

static void record(Transcript *transcript, int head, int length, int to) {
    transcript->overflowed |= !line_add(transcript->line, move_to(transcript->real[head], to));
    transcript->counts[transcript->pile_of[head]] -= length;
    transcript->counts[to] += length;
    for (int i = 0; i < length; i++) transcript->pile_of[descendant(head, i)] = (uint8_t)to;
}

void transcribe(Transcript *transcript, int head, int length, Target target) {
    switch (target) {
    case TO_HOME:
        record(transcript, head, 1, HOME + suit_of(transcript->real[head]));
        break;
    case TO_PARENT:
        record(transcript, head, length, transcript->pile_of[parent_of(head)]);
        break;
    case TO_EMPTY_COLUMN:
        record(transcript, head, length, first_empty(transcript, 0));
        break;
    case TO_FLIPPERS:
        while (length--)
            record(transcript, descendant(head, length), 1, first_empty(transcript, FLIPPER));
        break;
    }
}
