/* The search for a short line, which plugs in as search.h says. It starts with a checked
 * winning line in `line`, keeps a winning line there between slices, and ends with WON. */
#ifndef WINNABLE_BEAM_SHORTEN_H
#define WINNABLE_BEAM_SHORTEN_H

#include "core/search.h"

Status shorten_begin(Search *search);
Status shorten_run(Search *search, uint64_t until);

#endif
