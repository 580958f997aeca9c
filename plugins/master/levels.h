/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"
#include "rules/position.h"
#include "rules/random.h"

enum {
  MASTER_MIN_LEVEL = 1,
  MASTER_MAX_LEVEL = 8,
};

/* The moves that a level considers, and how much it overrates each. */
typedef struct {
  RulesMove moves[RULES_MAX_MOVES];
  int biases[RULES_MAX_MOVES];
  int n_moves;
} MasterShortlist;

uint64_t master_level_nodes (int level);

void master_level_shortlist (int level,
                             const RulesPosition *position,
                             RulesRandom *random,
                             MasterShortlist *shortlist);
