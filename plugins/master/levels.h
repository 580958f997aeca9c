/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"
#include "rules/position.h"
#include "rules/random.h"

enum {
  MASTER_MIN_LEVEL = 1,
  MASTER_MAX_LEVEL = 8,
};

/* The moves that a level considers, how much it overrates each, and how long it thinks. */
typedef struct {
  RulesMove moves[RULES_MAX_MOVES];
  int biases[RULES_MAX_MOVES];
  int n_moves;
  uint64_t nodes;
} MasterShortlist;

void master_level_shortlist (int level,
                             const RulesPosition *position,
                             RulesRandom *random,
                             MasterShortlist *shortlist);
