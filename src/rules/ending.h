/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

/* Whether the game ends, given a position between two rounds whose `round` was just played. */
bool rules_game_ends (const RulesPosition *position);

/* Whether no wall row can ever be completed, and yet the rules would play on until their last
 * round. Only the classic rules let that happen.
 */
bool rules_is_stuck (const RulesPosition *position);

/* Whether a house rule would end the game if the round were scored as it stands. */
bool rules_may_end_without_row (const RulesPosition *position);

/* Whether no row of @board can be completed, whatever tiles come, under rules that end the game
 * once that holds for all.
 */
bool rules_board_is_blocked (RulesSet rule_set, const RulesBoard *board);

typedef enum {
  RULES_END_NOT_IN_SIGHT,
  RULES_END_POSSIBLE, /* a choice that is yet to be made decides it */
  RULES_END_CERTAIN,
} RulesEnd;

/* Whether the game ends with the round that is being played, by the lines that are full so far. */
RulesEnd rules_foresee_end (const RulesPosition *position);
