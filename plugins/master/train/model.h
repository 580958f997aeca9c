/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/net.h"
#include "train/sample.h"

/* MasterNet in floating point. */
typedef struct {
  _Alignas(64) float board_rows[MASTER_N_BOARD_INPUTS][MASTER_TOWER_WIDTH];
  float portrait[MASTER_N_PARTS][MASTER_TOWER_WIDTH][MASTER_HEAD_WIDTH];
  float table_rows[MASTER_N_TABLE_INPUTS][MASTER_HEAD_WIDTH];
  float hidden[MASTER_N_HEADS][MASTER_HEAD_WIDTH][MASTER_HIDDEN_WIDTH];
  float hidden_biases[MASTER_N_HEADS][MASTER_HIDDEN_WIDTH];
  float outputs[MASTER_N_HEADS][MASTER_N_OUTPUTS][MASTER_HIDDEN_WIDTH];
  float take_rows[MASTER_N_TAKE_INPUTS][MASTER_POLICY_WIDTH];
  float rating[MASTER_POLICY_WIDTH];
} TrainWeights;

/* The weights, with all that AdamW (Loshchilov and Hutter, 2019) remembers. */
typedef struct {
  TrainWeights weights;
  TrainWeights momentum;
  TrainWeights variance;
  TrainWeights average; /* of the last steps' weights: it is less noisy, and is what plays */
} TrainModel;

/* A processor with AVX2 or AVX-512 gets code of its own. The order of the sums is the same in all.
 */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define TRAIN_VECTORISED __attribute__ ((target_clones ("avx512f", "avx2", "default")))
#else
#define TRAIN_VECTORISED
#endif

/* Starts with random weights, or with those of @net. */
void train_model_init (TrainModel *model);
void train_model_init_from_net (TrainModel *model, const MasterNet *net);

/* Takes one step against @gradient, and clears it. */
void train_model_step (TrainModel *model, TrainWeights *gradient, float rate);

void train_model_quantise (const TrainModel *model, MasterNet *net);

/* Sums over samples. */
typedef struct {
  double squares;  /* of the error of a seat's margin, in points */
  double surprise; /* the policy's divergence from its targets, in nats */
} TrainLoss;

/* Adds the gradient of the loss on some @samples, and the loss itself. It is fastest on those that
 * follow each other in a game, since they share most of their boards.
 */
void train_backpropagate (const TrainWeights *weights,
                          const TrainSample *samples,
                          int n_samples,
                          TrainWeights *gradient,
                          TrainLoss *loss);
