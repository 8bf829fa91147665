/* What the network is told of a sight. No feature names a suit or a column, so sights that
 * differ only in those have one value. */
#ifndef WINNABLE_KLONDIKE_FEATURES_H
#define WINNABLE_KLONDIKE_FEATURES_H

#include "fair/network.h"
#include "scout.h"

enum { FEATURE_ROWS = 10144 };

/* Describes the sight just after a reveal. */
void describe_sight(Scout *scout, const Sight *sight, Bags *bags);

#endif
