/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search/tree.h"
#include "train/sample.h"

/* One thread's means to play against itself with a net. */
typedef struct TrainPlayer TrainPlayer;

/* It searches about @nodes for a move. */
TrainPlayer *train_player_new (const MasterNet *net, int nodes);
void train_player_free (TrainPlayer *self);

/* Plays a game from @start and appends what it teaches to @samples, an array of TrainSample. */
void
train_player_play (TrainPlayer *self, const RulesPosition *start, uint64_t seed, GArray *samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrainPlayer, train_player_free)
