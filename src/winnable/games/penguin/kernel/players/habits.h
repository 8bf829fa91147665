/* The Penguin player who follows rules of thumb. */
#ifndef WINNABLE_PENGUIN_HABITS_H
#define WINNABLE_PENGUIN_HABITS_H

#include "../penguin.h"
#include "players/player.h"

Player penguin_habits;

#endif
