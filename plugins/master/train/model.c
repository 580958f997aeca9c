/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "train/model.h"

#include <math.h>
#include <string.h>

#include "rules/random.h"

#define N_FLOATS(array) (sizeof (array) / (sizeof (float)))

#define MOMENTUM_DECAY 0.9F
#define VARIANCE_DECAY 0.998F
#define AVERAGE_DECAY 0.997F
#define WEIGHT_DECAY 0.03F
/* Keeps a sum of rows within 16 bits. */
#define MAX_WEIGHT 1.5F
/* Added to what decays, so that it never becomes a subnormal number, which is slow. */
#define TINY 1e-12F

/* An array of weights, as the model and the net keep it. */
typedef struct {
  size_t in_model;
  size_t in_net;
  size_t size;
  float scale;
  size_t paired_width; /* if the net has the weights of each two inputs side by side; else 0 */
} Array;

#define PLACES(field)                                                                              \
  offsetof (TrainWeights, field) / sizeof (float), offsetof (MasterNet, field) / sizeof (int16_t), \
    N_FLOATS (((TrainWeights *) NULL)->field)

static const Array arrays[] = {
  { PLACES (board_rows), MASTER_ACTIVATION_ONE },
  { PLACES (portrait), 1 << MASTER_WEIGHT_SHIFT, MASTER_HEAD_WIDTH },
  { PLACES (table_rows), MASTER_ACTIVATION_ONE },
  { PLACES (hidden), 1 << MASTER_WEIGHT_SHIFT, MASTER_HIDDEN_WIDTH },
  { PLACES (hidden_biases), MASTER_ACTIVATION_ONE },
  { PLACES (outputs), 1 << MASTER_WEIGHT_SHIFT },
  { PLACES (take_rows), MASTER_ACTIVATION_ONE },
  { PLACES (rating), 1 << MASTER_WEIGHT_SHIFT },
};

enum { N_ARRAYS = sizeof arrays / sizeof *arrays };

static void
randomise (void *array, size_t n, float amplitude, RulesRandom *random)
{
  float *weights = array;

  for (size_t i = 0; i < n; i++)
    weights[i] = amplitude * (float) (2 * rules_random_unit (random) - 1);
}

/* Starts from the weights. A variance above 0 keeps the first steps small, in place of Adam's
 * correction.
 */
static void
start_afresh (TrainModel *model)
{
  float *variance = (float *) &model->variance;

  model->average = model->weights;
  memset (&model->momentum, 0, sizeof model->momentum);
  for (size_t i = 0; i < N_FLOATS (model->variance); i++)
    variance[i] = 1;
}

void
train_model_init (TrainModel *model)
{
  TrainWeights *weights = &model->weights;
  RulesRandom random = { 0 };

  memset (weights, 0, sizeof *weights);
  randomise (weights->board_rows, N_FLOATS (weights->board_rows), 0.04F, &random);
  randomise (weights->portrait, N_FLOATS (weights->portrait), 0.1F, &random);
  randomise (weights->table_rows, N_FLOATS (weights->table_rows), 0.02F, &random);
  randomise (weights->take_rows, N_FLOATS (weights->take_rows), 0.05F, &random);
  randomise (weights->rating, N_FLOATS (weights->rating), 0.3F, &random);

  /* The heads start alike, so that they ask the same of the layers that they share. */
  for (int head = 0; head < MASTER_N_HEADS; head++) {
    RulesRandom same = random;

    randomise (weights->hidden[head], N_FLOATS (weights->hidden[head]), 0.25F, &same);
    randomise (weights->outputs[head], N_FLOATS (weights->outputs[head]), 0.1F, &same);
  }

  start_afresh (model);
}

TRAIN_VECTORISED void
train_model_step (TrainModel *model, TrainWeights *gradient, float rate)
{
  float *restrict weights = (float *) &model->weights;
  float *restrict momentum = (float *) &model->momentum;
  float *restrict variance = (float *) &model->variance;
  float *restrict average = (float *) &model->average;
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
    average[i] += (1 - AVERAGE_DECAY) * (weights[i] - average[i]);
    slopes[i] = 0;
  }
}

/* Where the net keeps the weight at @index of the same array. */
static size_t
place_in_net (const Array *array, size_t index)
{
  size_t width = array->paired_width;

  if (width == 0)
    return array->in_net + index;

  size_t input = index / width;

  return array->in_net + (input / 2 * width + index % width) * 2 + input % 2;
}

void
train_model_quantise (const TrainModel *model, MasterNet *net)
{
  for (const Array *array = arrays; array < arrays + N_ARRAYS; array++) {
    const float *from = (const float *) &model->average + array->in_model;

    for (size_t i = 0; i < array->size; i++)
      ((int16_t *) net)[place_in_net (array, i)] = (int16_t) lrintf (from[i] * array->scale);
  }
}

void
train_model_init_from_net (TrainModel *model, const MasterNet *net)
{
  for (const Array *array = arrays; array < arrays + N_ARRAYS; array++) {
    float *to = (float *) &model->weights + array->in_model;

    for (size_t i = 0; i < array->size; i++)
      to[i] = (float) ((const int16_t *) net)[place_in_net (array, i)] / array->scale;
  }

  start_afresh (model);
}
