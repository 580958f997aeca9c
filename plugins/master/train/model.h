/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/net.h"
#include "train/sample.h"

/* MasterNet in floating point. */
typedef struct {
  _Alignas(64) float board_rows[MASTER_N_BOARD_INPUTS][MASTER_TOWER_WIDTH];
  float board_worth[MASTER_TOWER_WIDTH];
  float roles[RULES_MAX_SEATS][MASTER_TOWER_WIDTH][MASTER_HEAD_WIDTH];
  float table_rows[MASTER_N_TABLE_INPUTS][MASTER_HEAD_WIDTH];
  float hidden[MASTER_N_HEADS][MASTER_HEAD_WIDTH][MASTER_HIDDEN_WIDTH];
  float hidden_biases[MASTER_N_HEADS][MASTER_HIDDEN_WIDTH];
  float output[MASTER_N_HEADS][MASTER_HIDDEN_WIDTH][MASTER_OUTPUT_WIDTH];
} TrainWeights;

/* The weights, with all that AdamW (Loshchilov and Hutter, 2019) remembers. */
typedef struct {
  TrainWeights weights;
  TrainWeights momentum;
  TrainWeights variance;
} TrainModel;

/* Each processor gets code for its widest vectors. The order of the sums is the same in all. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define TRAIN_VECTORISED __attribute__ ((target_clones ("avx512f", "avx2", "default")))
#else
#define TRAIN_VECTORISED
#endif

void train_model_init (TrainModel *model);

/* Takes one step against @gradient, and clears it. */
void train_model_step (TrainModel *model, TrainWeights *gradient, float rate);

void train_model_quantise (const TrainModel *model, MasterNet *net);

/* Adds the gradient of the loss on @sample, and returns the squared error of a seat's margin. */
float train_backpropagate (const TrainWeights *weights,
                           const TrainSample *sample,
                           TrainWeights *gradient);
