/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "eval/evaluator.h"
#include "train/model.h"

#define LAYER static inline __attribute__ ((always_inline))
#define UNROLLED _Pragma ("GCC unroll 16")

#define POINTS_PER_UNIT ((float) MASTER_ACTIVATION_ONE / MASTER_POINT)
/* Larger errors pull no harder than this one: Huber's loss. */
#define MAX_ERROR 0.6F
#define SHARPNESS_WEIGHT 0.1F

enum { LANES = 16 };

typedef float Floats __attribute__ ((vector_size (LANES * sizeof (float)), may_alias));
typedef float HalfFloats __attribute__ ((vector_size (sizeof (Floats) / 2), may_alias));
typedef float QuarterFloats __attribute__ ((vector_size (sizeof (Floats) / 4), may_alias));

/* The sums of a layer, and which of them are above 0. The others give no output or gradient. */
typedef struct {
  _Alignas(64) float sums[MASTER_TOWER_WIDTH];
  uint8_t active[MASTER_TOWER_WIDTH];
  int n_active;
} Units;

typedef struct {
  Units units;
  uint16_t inputs[MASTER_MAX_BOARD_INPUTS];
  int n_inputs;
  int seat;
  MasterSummary summary;
} Tower;

typedef struct {
  Tower towers[RULES_MAX_SEATS];
  Units head;
  Units hidden;
  _Alignas(64) float outputs[MASTER_OUTPUT_WIDTH];
  float scores[RULES_MAX_SEATS]; /* in points, by role */
  uint16_t inputs[MASTER_MAX_TABLE_INPUTS];
  int n_inputs;
  int n_seats;
  int which_head;
} Pass;

LAYER void
clear (float *row, int width)
{
  UNROLLED
  for (int i = 0; i < width / LANES; i++)
    ((Floats *) row)[i] = (Floats){ 0 };
}

LAYER void
add_scaled (void *restrict sums, const void *restrict row, float factor, int width)
{
  UNROLLED
  for (int i = 0; i < width / LANES; i++)
    ((Floats *) sums)[i] += factor * ((const Floats *) row)[i];
}

LAYER float
dot (const float *a, const float *b, int width)
{
  union {
    Floats whole;
    HalfFloats halves[2];
  } sums = { *(const Floats *) a * *(const Floats *) b };
  union {
    HalfFloats whole;
    QuarterFloats halves[2];
  } folded;

  UNROLLED
  for (int i = 1; i < width / LANES; i++)
    sums.whole += ((const Floats *) a)[i] * ((const Floats *) b)[i];
  folded.whole = sums.halves[0] + sums.halves[1];

  QuarterFloats last = folded.halves[0] + folded.halves[1];

  return (last[0] + last[2]) + (last[1] + last[3]);
}

LAYER void
find_active (Units *units, int width)
{
  int n = 0;

  for (int i = 0; i < width; i++) {
    units->active[n] = (uint8_t) i;
    n += units->sums[i] > 0;
  }
  units->n_active = n;
}

LAYER void
rows_forward (float *sums, const void *rows, const uint16_t *inputs, int n_inputs, int width)
{
  Floats total[MASTER_TOWER_WIDTH / LANES] = { 0 };

  for (int i = 0; i < n_inputs; i++)
    add_scaled (total, (const float *) rows + (ptrdiff_t) inputs[i] * width, 1, width);
  clear (sums, width);
  add_scaled (sums, total, 1, width);
}

LAYER void
rows_backward (void *rows, const float *slopes, const uint16_t *inputs, int n_inputs, int width)
{
  for (int i = 0; i < n_inputs; i++)
    add_scaled ((float *) rows + (ptrdiff_t) inputs[i] * width, slopes, 1, width);
}

LAYER void
dense_forward (float *sums, const Units *from, const void *weights, int width)
{
  Floats total[MASTER_HEAD_WIDTH / LANES] = { 0 };

  for (int i = 0; i < from->n_active; i++) {
    ptrdiff_t unit = from->active[i];

    add_scaled (total, (const float *) weights + unit * width, from->sums[unit], width);
  }
  add_scaled (sums, total, 1, width);
}

/* Turns the @slopes of a layer's sums into those of its weights, and those of @from's sums. */
LAYER void
dense_backward (const Units *from,
                float *from_slopes,
                const void *weights,
                void *gradient,
                const float *slopes,
                int width)
{
  for (int i = 0; i < from->n_active; i++) {
    ptrdiff_t unit = from->active[i];

    from_slopes[unit] = dot ((const float *) weights + unit * width, slopes, width);
    add_scaled ((float *) gradient + unit * width, slopes, from->sums[unit], width);
  }
}

static void
read_position (Pass *pass, const RulesPosition *position)
{
  MasterContext context = master_context_of (position);
  const MasterSummary *summaries[RULES_MAX_SEATS];
  int seat = master_next_taker (position);

  pass->n_seats = position->n_seats;
  pass->which_head = master_takes_are_done (position);

  for (int role = 0; role < position->n_seats; role++) {
    const RulesBoard *board = &position->boards[seat];
    Tower *tower = &pass->towers[role];
    RulesBoard tiled = master_summarise (board, position->rule_set, &tower->summary);

    tower->seat = seat;
    tower->n_inputs =
      master_list_board_inputs (&context, board, &tiled, pass->which_head, tower->inputs);
    pass->scores[role] =
      (float) (master_projected_score (position->rule_set, board, &tower->summary)
               + tower->summary.bonus);
    summaries[role] = &tower->summary;
    seat = rules_position_next_seat (position, seat);
  }

  pass->n_inputs = master_list_table_inputs (position, summaries, pass->inputs);
}

LAYER void
forward (Pass *pass, const TrainWeights *weights)
{
  rows_forward (pass->head.sums, weights->table_rows, pass->inputs, pass->n_inputs,
                MASTER_HEAD_WIDTH);
  clear (pass->outputs, MASTER_OUTPUT_WIDTH);

  for (int role = 0; role < pass->n_seats; role++) {
    Tower *tower = &pass->towers[role];
    Units *units = &tower->units;
    float worth = 0;

    rows_forward (units->sums, weights->board_rows, tower->inputs, tower->n_inputs,
                  MASTER_TOWER_WIDTH);
    find_active (units, MASTER_TOWER_WIDTH);
    dense_forward (pass->head.sums, units, weights->roles[role], MASTER_HEAD_WIDTH);
    for (int i = 0; i < units->n_active; i++)
      worth += units->sums[units->active[i]] * weights->board_worth[units->active[i]];
    pass->outputs[role] = worth;
  }
  find_active (&pass->head, MASTER_HEAD_WIDTH);

  clear (pass->hidden.sums, MASTER_HIDDEN_WIDTH);
  add_scaled (pass->hidden.sums, weights->hidden_biases[pass->which_head], 1, MASTER_HIDDEN_WIDTH);
  dense_forward (pass->hidden.sums, &pass->head, weights->hidden[pass->which_head],
                 MASTER_HIDDEN_WIDTH);
  find_active (&pass->hidden, MASTER_HIDDEN_WIDTH);

  dense_forward (pass->outputs, &pass->hidden, weights->output[pass->which_head],
                 MASTER_OUTPUT_WIDTH);
  for (int role = 0; role < pass->n_seats; role++)
    pass->scores[role] += POINTS_PER_UNIT * pass->outputs[role];
}

/* The scores learn from their own targets, and the sharpness alone from the chances, by their
 * cross-entropy.
 */
static float
find_slopes (const Pass *pass, const TrainTarget *target, float slopes[MASTER_OUTPUT_WIDTH])
{
  MasterOutlook outlook = { .sharpness = (int16_t) (pass->outputs[MASTER_OUTPUT_SHARPNESS]
                                                    * MASTER_ACTIVATION_ONE) };
  float steepness = master_sharpness_slope (outlook.sharpness);
  float chances[RULES_MAX_SEATS];
  float n_seats = (float) pass->n_seats;
  float mean = 0;
  float pull = 0;
  float squares = 0;

  for (int role = 0; role < pass->n_seats; role++) {
    mean += pass->scores[role] / n_seats;
    outlook.scores[role] = (int32_t) (pass->scores[role] * MASTER_POINT);
  }
  master_outlook_chances (&outlook, pass->n_seats, chances);

  for (int role = 0; role < pass->n_seats; role++) {
    int seat = pass->towers[role].seat;
    float lead = pass->scores[role] - mean;
    float error = lead - target->scores[seat];

    slopes[role] = fmaxf (fminf (error / POINTS_PER_UNIT, MAX_ERROR), -MAX_ERROR);
    slopes[MASTER_OUTPUT_SHARPNESS] +=
      SHARPNESS_WEIGHT * steepness * lead * (chances[role] - target->chances[seat]);
    pull += slopes[role] / n_seats;
    squares += error * error;
  }

  /* Clipping can unbalance three or more slopes, and nothing would stop all scores from drifting.
   */
  for (int role = 0; pass->n_seats > 2 && role < pass->n_seats; role++)
    slopes[role] -= pull;

  return 2 * squares / (n_seats - 1);
}

LAYER void
backward (const Pass *pass,
          const TrainWeights *weights,
          const float *slopes,
          TrainWeights *gradient)
{
  _Alignas(64) float hidden[MASTER_HIDDEN_WIDTH] = { 0 };
  _Alignas(64) float head[MASTER_HEAD_WIDTH] = { 0 };
  int which = pass->which_head;

  dense_backward (&pass->hidden, hidden, weights->output[which], gradient->output[which], slopes,
                  MASTER_OUTPUT_WIDTH);
  add_scaled (gradient->hidden_biases[which], hidden, 1, MASTER_HIDDEN_WIDTH);
  dense_backward (&pass->head, head, weights->hidden[which], gradient->hidden[which], hidden,
                  MASTER_HIDDEN_WIDTH);
  rows_backward (gradient->table_rows, head, pass->inputs, pass->n_inputs, MASTER_HEAD_WIDTH);

  for (int role = 0; role < pass->n_seats; role++) {
    const Tower *tower = &pass->towers[role];
    _Alignas(64) float units[MASTER_TOWER_WIDTH];

    clear (units, MASTER_TOWER_WIDTH);
    dense_backward (&tower->units, units, weights->roles[role], gradient->roles[role], head,
                    MASTER_HEAD_WIDTH);
    for (int i = 0; i < tower->units.n_active; i++) {
      int unit = tower->units.active[i];

      units[unit] += slopes[role] * weights->board_worth[unit];
      gradient->board_worth[unit] += slopes[role] * tower->units.sums[unit];
    }
    rows_backward (gradient->board_rows, units, tower->inputs, tower->n_inputs, MASTER_TOWER_WIDTH);
  }
}

TRAIN_VECTORISED float
train_backpropagate (const TrainWeights *weights, const TrainSample *sample, TrainWeights *gradient)
{
  _Alignas(64) float slopes[MASTER_OUTPUT_WIDTH] = { 0 };
  Pass pass;
  float error;

  read_position (&pass, &sample->position);
  forward (&pass, weights);
  error = find_slopes (&pass, &sample->target, slopes);
  backward (&pass, weights, slopes, gradient);

  return error;
}
