/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"
#include "rules/position.h"

/* One of the legal moves, each as likely as any other. There must be one. */
RulesMove rules_random_move (const RulesPosition *position, RulesRandom *random);

/* Plays rules_deal_random() and rules_random_move() to the end of the game, and counts the moves.
 */
int rules_play_out (RulesPosition *position, RulesRandom *random);
