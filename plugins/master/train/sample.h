/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

/* How a game ends, as far as self-play can tell, for each seat. */
typedef struct {
  float scores[RULES_MAX_SEATS]; /* in points, less their mean */
  float chances[RULES_MAX_SEATS];
} TrainTarget;

typedef struct {
  RulesPosition position;
  TrainTarget target;
} TrainSample;
