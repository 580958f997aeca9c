/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/kernel.h"
#include "eval/outlook.h"

/* A net with a cache of its tower's answers, for one thread. */
typedef struct MasterEvaluator MasterEvaluator;

/* Aborts if memory runs out. */
MasterEvaluator *master_evaluator_new (void);
void master_evaluator_free (MasterEvaluator *self);

size_t master_evaluator_size (void);

/* Replaces the fastest kernel, which is the default. */
void master_evaluator_set_kernel (MasterEvaluator *self, const MasterKernel *kernel);

/* Gets ready for the positions that can follow @position before the next deal. The weights at @net
 * must not change while the evaluator lives.
 */
void master_evaluator_prepare (MasterEvaluator *self,
                               const MasterNet *net,
                               const RulesPosition *position);

/* Also takes what rules_take() leaves at the end of a round. Where seats choose, lines that are yet
 * to be tiled are given the columns that earn most at once; `winners` is a guess until they are.
 */
void master_evaluate (MasterEvaluator *self, const RulesPosition *position, MasterOutlook *outlook);

/* Lists the legal moves, but those of only one of any twin factories, and returns their number.
 * A rating is how likely a good player is to make the move, in MASTER_NAT. Only takes differ in it.
 */
int master_rate_moves (MasterEvaluator *self,
                       const RulesPosition *position,
                       RulesMove moves[RULES_MAX_MOVES],
                       int ratings[RULES_MAX_MOVES]);
