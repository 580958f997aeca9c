/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"
#include "rules/position.h"
#include "rules/random.h"

/* How good a legal move looks at a glance, on a scale where a tile is worth about 4. */
int playout_rate_move (const RulesPosition *position, RulesMove move);

/* Plays to the end of the game with sampled deals, preferring moves that fill a line exactly. */
void playout_finish_game (RulesPosition *position, RulesRandom *random);
