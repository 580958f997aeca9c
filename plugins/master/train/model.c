/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "train/model.h"

#include <math.h>
#include <string.h>

#include "rules/random.h"

#define N_FLOATS(array) (sizeof (array) / (sizeof (float)))

#define MOMENTUM_DECAY 0.9F
#define VARIANCE_DECAY 0.998F
#define WEIGHT_DECAY 0.03F
/* Keeps a sum of rows within 16 bits. */
#define MAX_WEIGHT 1.5F
/* Added to what decays, so that it never becomes a subnormal number, which is slow. */
#define TINY 1e-12F

static void
randomise (void *array, size_t n, float amplitude, RulesRandom *random)
{
  float *weights = array;

  for (size_t i = 0; i < n; i++)
    weights[i] = amplitude * (float) (2 * rules_random_unit (random) - 1);
}

void
train_model_init (TrainModel *model)
{
  TrainWeights *weights = &model->weights;
  RulesRandom random = { 0 };
  float *variance = (float *) &model->variance;

  memset (model, 0, sizeof *model);
  randomise (weights->board_rows, N_FLOATS (weights->board_rows), 0.04F, &random);
  randomise (weights->board_worth, N_FLOATS (weights->board_worth), 0.05F, &random);
  randomise (weights->roles, N_FLOATS (weights->roles), 0.12F, &random);
  randomise (weights->table_rows, N_FLOATS (weights->table_rows), 0.02F, &random);
  randomise (weights->hidden, N_FLOATS (weights->hidden), 0.25F, &random);
  randomise (weights->output, N_FLOATS (weights->output), 0.1F, &random);

  /* A start above 0 keeps the first steps small, in place of Adam's correction. */
  for (size_t i = 0; i < N_FLOATS (model->variance); i++)
    variance[i] = 1;
}

TRAIN_VECTORISED void
train_model_step (TrainModel *model, TrainWeights *gradient, float rate)
{
  float *restrict weights = (float *) &model->weights;
  float *restrict momentum = (float *) &model->momentum;
  float *restrict variance = (float *) &model->variance;
  float *restrict slopes = (float *) gradient;
  /* Inputs that are seldom seen take smaller steps than plain Adam would give them. */
  const float damping = 0.05F;

  for (size_t i = 0; i < N_FLOATS (TrainWeights); i++) {
    float slope = slopes[i] + TINY;
    float weight = weights[i];

    momentum[i] = MOMENTUM_DECAY * momentum[i] + (1 - MOMENTUM_DECAY) * slope;
    variance[i] = VARIANCE_DECAY * variance[i] + (1 - VARIANCE_DECAY) * slope * slope;
    weight -= rate * (momentum[i] / (sqrtf (variance[i]) + damping) + WEIGHT_DECAY * weight);
    weight = weight < MAX_WEIGHT ? weight : MAX_WEIGHT;
    weights[i] = weight > -MAX_WEIGHT ? weight : -MAX_WEIGHT;
    slopes[i] = 0;
  }
}

static void
quantise (void *to, const void *from, size_t n, float scale)
{
  for (size_t i = 0; i < n; i++)
    ((int16_t *) to)[i] = (int16_t) lrintf (((const float *) from)[i] * scale);
}

/* Also puts the weights of each two inputs side by side. */
static void
quantise_dense (void *to, const void *from, size_t n, size_t width)
{
  for (size_t i = 0; i < n; i++) {
    size_t input = i / width;
    size_t place = (input / 2 * width + i % width) * 2 + input % 2;

    quantise ((int16_t *) to + place, (const float *) from + i, 1, 1 << MASTER_WEIGHT_SHIFT);
  }
}

void
train_model_quantise (const TrainModel *model, MasterNet *net)
{
  const TrainWeights *from = &model->weights;

  quantise (net->board_rows, from->board_rows, N_FLOATS (from->board_rows), MASTER_ACTIVATION_ONE);
  quantise (net->board_worth, from->board_worth, N_FLOATS (from->board_worth),
            1 << MASTER_WEIGHT_SHIFT);
  quantise_dense (net->roles, from->roles, N_FLOATS (from->roles), MASTER_HEAD_WIDTH);
  quantise (net->table_rows, from->table_rows, N_FLOATS (from->table_rows), MASTER_ACTIVATION_ONE);
  quantise_dense (net->hidden, from->hidden, N_FLOATS (from->hidden), MASTER_HIDDEN_WIDTH);
  quantise (net->hidden_biases, from->hidden_biases, N_FLOATS (from->hidden_biases),
            MASTER_ACTIVATION_ONE);
  quantise_dense (net->output, from->output, N_FLOATS (from->output), MASTER_OUTPUT_WIDTH);
}
