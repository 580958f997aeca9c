/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "eval/evaluator.h"
#include "train/sample.h"

/* Plays a game from @start and appends what it teaches to @samples, an array of TrainSample.
 * @effort is roughly the number of positions to look at for a move; 0 looks one move ahead.
 */
void train_play_game (MasterEvaluator *evaluator,
                      const MasterNet *net,
                      const RulesPosition *start,
                      int effort,
                      uint64_t seed,
                      GArray *samples);
