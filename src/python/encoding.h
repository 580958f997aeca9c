/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stddef.h>

#include "rules/move.h"
#include "rules/position.h"

/* Moves and positions as the numbers of docs/training.md. Trained nets depend on them, so they may
 * never change.
 */

enum {
  ACTION_FIRST_PLACEMENT = RULES_MAX_MOVES,
  ACTION_FIRST_PASS = ACTION_FIRST_PLACEMENT + RULES_N_CELLS,
  N_ACTIONS = ACTION_FIRST_PASS + RULES_N_COLOURS * RULES_MAX_FACTORIES,
};

int action_from_move (RulesMove move);

/* RULES_NO_MOVE for a number that is no action. */
RulesMove action_to_move (int64_t action);

void mask_write (const RulesPosition *position, bool mask[N_ACTIONS]);

/* In floats. */
size_t observation_size (int n_seats);

void observation_write (const RulesPosition *position, int viewer, float *observation);
