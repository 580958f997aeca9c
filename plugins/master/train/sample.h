/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/outlook.h"

enum { TRAIN_MAX_CANDIDATES = 10 };

/* A position, and what self-play found out about it. */
typedef struct {
  RulesPosition position;
  MasterForecast target;
  RulesMove moves[TRAIN_MAX_CANDIDATES]; /* the takes that were searched */
  float shares[TRAIN_MAX_CANDIDATES];    /* how likely each should be among them */
  int n_moves;
} TrainSample;
