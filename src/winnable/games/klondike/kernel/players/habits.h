/* The Klondike player who follows rules of thumb. */
#ifndef WINNABLE_KLONDIKE_HABITS_H
#define WINNABLE_KLONDIKE_HABITS_H

#include "../klondike.h"
#include "players/player.h"

Player klondike_habits;

#endif
