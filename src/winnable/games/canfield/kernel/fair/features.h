/* What the network is told of a sight. No feature names a suit or a column, and ranks count from
 * the base, so sights that differ only in those have one value. */
#ifndef WINNABLE_CANFIELD_FEATURES_H
#define WINNABLE_CANFIELD_FEATURES_H

#include "scout.h"

enum { FEATURE_ROWS = 6138 };

/* Describes the board just after a reveal. */
void canfield_describe(Scout *scout, const Board *board, Bags *bags);

#endif
