/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

/* If a deal is due, makes that of @seed. A game that is stuck ends instead, as a match does. */
void referee_deal (RulesPosition *position, uint64_t seed);

/* What the game is worth to @seat: 0 until it is over, and 1 for a win alone. The sum is 0. */
double referee_return (const RulesPosition *position, int seat);
