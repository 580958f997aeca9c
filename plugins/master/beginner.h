/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"
#include "rules/position.h"

/* The game as a beginner sees it: only the own board, and only this round. */

/* What a legal @move seems to earn, in MASTER_POINT. */
int master_beginner_worth (const RulesPosition *position, RulesMove move);

/* Lists the moves that even a beginner would take for better than a legal @move, and returns their
 * number. They may not be: a strong player has reasons for moves that look wrong.
 */
int master_list_obvious_moves (const RulesPosition *position,
                               RulesMove move,
                               RulesMove obvious[RULES_MAX_MOVES]);
