/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib.h>
#include <math.h>
#include <string.h>

#include "train/layers.h"
#include "train/model.h"

#define POINTS_PER_UNIT ((float) MASTER_ACTIVATION_ONE / MASTER_POINT)
#define NATS_PER_UNIT ((float) MASTER_ACTIVATION_ONE / MASTER_NAT)
/* Larger errors pull no harder than this one: Huber's loss. */
#define MAX_ERROR 0.6F
/* How hard the chances and the policy pull, beside the points. */
#define CHANCE_WEIGHT 0.2F
#define POLICY_WEIGHT 0.15F

/* A seat's board. It gathers the slopes of all positions that have it, and passes them on once. */
typedef struct {
  Units units;
  _Alignas(64) float portrait[MASTER_N_PARTS][MASTER_HEAD_WIDTH];
  float slopes[MASTER_N_PARTS][MASTER_HEAD_WIDTH];
  uint16_t inputs[MASTER_MAX_BOARD_INPUTS];
  int n_inputs; /* 0 before the first board */
  MasterSummary summary;
} Tower;

typedef struct {
  Units units;
  _Alignas(64) float hidden[MASTER_HIDDEN_WIDTH];
  float outputs[MASTER_N_OUTPUTS];
  float slopes[MASTER_N_OUTPUTS];
} Head;

/* The work on one sample. All is by role. */
typedef struct {
  const TrainWeights *weights;
  TrainWeights *gradient;
  const TrainSample *sample;
  Tower *towers[RULES_MAX_SEATS];
  int seats[RULES_MAX_SEATS];
  int n_seats;
  int head;
} Pass;

typedef struct {
  _Alignas(64) float units[MASTER_POLICY_WIDTH];
  const MasterOffer *offer;
  const MasterTake *take;
  float share;
  float logit;
} Candidate;

LAYER void
tower_backward (const Pass *pass, Tower *tower)
{
  _Alignas(64) float slopes[MASTER_TOWER_WIDTH];

  if (tower->n_inputs == 0)
    return;

  clear (slopes, MASTER_TOWER_WIDTH);
  for (int part = 0; part < MASTER_N_PARTS; part++)
    dense_backward (&tower->units, slopes, pass->weights->portrait[part],
                    pass->gradient->portrait[part], tower->slopes[part], MASTER_HEAD_WIDTH);
  rows_backward (pass->gradient->board_rows, slopes, tower->inputs, tower->n_inputs,
                 MASTER_TOWER_WIDTH);
}

/* Makes @tower that of the sample's @board, unless it is that already. */
LAYER void
tower_forward (const Pass *pass,
               Tower *tower,
               const MasterContext *context,
               const RulesBoard *board)
{
  uint16_t inputs[MASTER_MAX_BOARD_INPUTS] = { 0 };
  int n_inputs;

  master_summarise (board, context->rule_set, &tower->summary);
  n_inputs = master_list_board_inputs (context, board, &tower->summary,
                                       master_takes_are_done (&pass->sample->position), inputs);
  if (n_inputs == tower->n_inputs && memcmp (inputs, tower->inputs, sizeof inputs) == 0)
    return;

  tower_backward (pass, tower);
  memcpy (tower->inputs, inputs, sizeof inputs);
  tower->n_inputs = n_inputs;

  clear (tower->units.sums, MASTER_TOWER_WIDTH);
  rows_forward (tower->units.sums, pass->weights->board_rows, inputs, n_inputs, MASTER_TOWER_WIDTH);
  find_active (&tower->units, MASTER_TOWER_WIDTH);
  for (int part = 0; part < MASTER_N_PARTS; part++) {
    clear (tower->portrait[part], MASTER_HEAD_WIDTH);
    clear (tower->slopes[part], MASTER_HEAD_WIDTH);
    dense_forward (tower->portrait[part], &tower->units, pass->weights->portrait[part],
                   MASTER_HEAD_WIDTH);
  }
}

LAYER void
heads_forward (const Pass *pass, const MasterTableInputs *inputs, Head heads[])
{
  const TrainWeights *weights = pass->weights;
  int which = pass->head;
  _Alignas(64) float common[MASTER_HEAD_WIDTH];

  clear (common, MASTER_HEAD_WIDTH);
  for (int role = 0; role < pass->n_seats; role++)
    add_scaled (common, pass->towers[role]->portrait[MASTER_PART_SHOWN], 1, MASTER_HEAD_WIDTH);
  rows_forward (common, weights->table_rows, inputs->common.rows, inputs->common.n_rows,
                MASTER_HEAD_WIDTH);

  for (int role = 0; role < pass->n_seats; role++) {
    Head *head = &heads[role];

    copy (head->units.sums, common, MASTER_HEAD_WIDTH);
    add_scaled (head->units.sums, pass->towers[role]->portrait[MASTER_PART_OWN], 1,
                MASTER_HEAD_WIDTH);
    rows_forward (head->units.sums, weights->table_rows, inputs->roles[role].rows,
                  inputs->roles[role].n_rows, MASTER_HEAD_WIDTH);
    find_active (&head->units, MASTER_HEAD_WIDTH);

    copy (head->hidden, weights->hidden_biases[which], MASTER_HIDDEN_WIDTH);
    dense_forward (head->hidden, &head->units, weights->hidden[which], MASTER_HIDDEN_WIDTH);
    gate (head->hidden, head->hidden, MASTER_HIDDEN_WIDTH);
    for (int i = 0; i < MASTER_N_OUTPUTS; i++)
      head->outputs[i] = dot (head->hidden, weights->outputs[which][i], MASTER_HIDDEN_WIDTH);
  }
}

/* The points learn from their own targets, and the tilts and the sharpness from the chances, by
 * their cross-entropy. Returns the squared error of a margin.
 */
static float
find_slopes (const Pass *pass, Head heads[])
{
  const RulesPosition *position = &pass->sample->position;
  const MasterForecast *target = &pass->sample->target;
  MasterOutlook outlook = { 0 };
  float n_seats = (float) pass->n_seats;
  float sharpness = 0;
  float sharpen = 0;
  float pull = 0;
  float squares = 0;

  for (int role = 0; role < pass->n_seats; role++) {
    const Tower *tower = pass->towers[role];
    const float *outputs = heads[role].outputs;
    int seat = pass->seats[role];
    int sure = master_projected_score (position->rule_set, &position->boards[seat], &tower->summary)
               + tower->summary.bonus;
    float to_come =
      tower->portrait[MASTER_PART_TASTES][MASTER_TASTE_WORTH] + outputs[MASTER_OUTPUT_POINTS];

    outlook.scores[seat] = sure * MASTER_POINT + (int) lrintf (to_come * MASTER_ACTIVATION_ONE);
    outlook.tilts[seat] = (int16_t) lrintf (outputs[MASTER_OUTPUT_TILT] * MASTER_ACTIVATION_ONE);
    sharpness += outputs[MASTER_OUTPUT_SHARPNESS] / n_seats;
  }
  outlook.sharpness = (int16_t) lrintf (sharpness * MASTER_ACTIVATION_ONE);

  MasterForecast forecast = master_forecast_of (&outlook, pass->n_seats);

  for (int role = 0; role < pass->n_seats; role++) {
    float *slopes = heads[role].slopes;
    int seat = pass->seats[role];
    float error = forecast.leads[seat] - target->leads[seat];
    float slope = error / POINTS_PER_UNIT;

    slopes[MASTER_OUTPUT_POINTS] = CLAMP (slope, -MAX_ERROR, MAX_ERROR);
    slopes[MASTER_OUTPUT_TILT] = CHANCE_WEIGHT * (forecast.chances[seat] - target->chances[seat]);
    sharpen += slopes[MASTER_OUTPUT_TILT] * forecast.leads[seat] / n_seats;
    pull += slopes[MASTER_OUTPUT_POINTS] / n_seats;
    squares += error * error;
  }

  /* Clipping can unbalance the slopes, and nothing would stop all scores from drifting. */
  for (int role = 0; role < pass->n_seats; role++) {
    heads[role].slopes[MASTER_OUTPUT_POINTS] -= pull;
    heads[role].slopes[MASTER_OUTPUT_SHARPNESS] =
      sharpen * master_sharpness_slope (outlook.sharpness);
  }

  return 2 * squares / (n_seats - 1);
}

LAYER void
heads_backward (const Pass *pass, const MasterTableInputs *inputs, const Head heads[])
{
  const TrainWeights *weights = pass->weights;
  TrainWeights *gradient = pass->gradient;
  int which = pass->head;
  _Alignas(64) float common[MASTER_HEAD_WIDTH];

  clear (common, MASTER_HEAD_WIDTH);
  for (int role = 0; role < pass->n_seats; role++) {
    const Head *head = &heads[role];
    Tower *tower = pass->towers[role];
    _Alignas(64) float hidden[MASTER_HIDDEN_WIDTH];
    _Alignas(64) float units[MASTER_HEAD_WIDTH];

    clear (hidden, MASTER_HIDDEN_WIDTH);
    for (int i = 0; i < MASTER_N_OUTPUTS; i++) {
      add_scaled (hidden, weights->outputs[which][i], head->slopes[i], MASTER_HIDDEN_WIDTH);
      add_scaled (gradient->outputs[which][i], head->hidden, head->slopes[i], MASTER_HIDDEN_WIDTH);
    }
    gate (hidden, head->hidden, MASTER_HIDDEN_WIDTH);
    add_scaled (gradient->hidden_biases[which], hidden, 1, MASTER_HIDDEN_WIDTH);

    clear (units, MASTER_HEAD_WIDTH);
    dense_backward (&head->units, units, weights->hidden[which], gradient->hidden[which], hidden,
                    MASTER_HIDDEN_WIDTH);
    rows_backward (gradient->table_rows, units, inputs->roles[role].rows,
                   inputs->roles[role].n_rows, MASTER_HEAD_WIDTH);
    add_scaled (common, units, 1, MASTER_HEAD_WIDTH);
    add_scaled (tower->slopes[MASTER_PART_OWN], units, 1, MASTER_HEAD_WIDTH);
    tower->slopes[MASTER_PART_TASTES][MASTER_TASTE_WORTH] += head->slopes[MASTER_OUTPUT_POINTS];
  }

  rows_backward (gradient->table_rows, common, inputs->common.rows, inputs->common.n_rows,
                 MASTER_HEAD_WIDTH);
  for (int role = 0; role < pass->n_seats; role++)
    add_scaled (pass->towers[role]->slopes[MASTER_PART_SHOWN], common, 1, MASTER_HEAD_WIDTH);
}

/* Returns the sum of a take's tastes, as master_rate_moves() has it, and adds @slope to each. */
static float
visit_tastes (const Pass *pass, const Candidate *candidate, float slope)
{
  const MasterOffer *offer = candidate->offer;
  struct {
    int role;
    int place;
    float sign;
  } terms[2 + RULES_MAX_SEATS + RULES_N_COLOURS] = {
    { 0, candidate->take->taste, 1 },
    { 0, MASTER_TASTE_MARKER, offer->takes_marker },
  };
  int n = 2;
  float sum = 0;

  for (int role = 1; role < pass->n_seats; role++)
    terms[n++] = (typeof (*terms)){ role, offer->denied, 1 };
  for (int i = 0; i < offer->n_given; i++)
    terms[n++] = (typeof (*terms)){ 1, offer->given[i], -1 };

  for (int i = 0; i < n; i++) {
    Tower *tower = pass->towers[terms[i].role];

    sum += terms[i].sign * tower->portrait[MASTER_PART_TASTES][terms[i].place];
    tower->slopes[MASTER_PART_TASTES][terms[i].place] += terms[i].sign * slope;
  }

  return sum;
}

/* Finds the sample's moves, which are in the order of the @menu. */
static void
find_candidates (const TrainSample *sample, const MasterMenu *menu, Candidate candidates[])
{
  const MasterTake *take = menu->takes;
  int n = 0;

  for (const MasterOffer *offer = menu->offers; n < sample->n_moves; offer++) {
    for (int i = 0; i < offer->n_takes && n < sample->n_moves; i++, take++) {
      if (take->move == sample->moves[n]) {
        candidates[n].offer = offer;
        candidates[n].take = take;
        candidates[n].share = sample->shares[n];
        n++;
      }
    }
  }
}

/* The policy learns only how the moves that were searched compare. Returns its divergence. */
LAYER float
learn_policy (const Pass *pass)
{
  const TrainWeights *weights = pass->weights;
  TrainWeights *gradient = pass->gradient;
  Candidate candidates[TRAIN_MAX_CANDIDATES];
  Candidate *end = candidates + pass->sample->n_moves;
  MasterMenu menu;
  float top = -G_MAXFLOAT;
  float total = 0;
  float surprise = 0;

  master_list_takes (&pass->sample->position, &pass->towers[0]->summary, &pass->towers[1]->summary,
                     &menu);
  find_candidates (pass->sample, &menu, candidates);

  for (Candidate *each = candidates; each < end; each++) {
    clear (each->units, MASTER_POLICY_WIDTH);
    rows_forward (each->units, weights->take_rows, each->offer->rows, each->offer->n_rows,
                  MASTER_POLICY_WIDTH);
    rows_forward (each->units, weights->take_rows, each->take->rows, MASTER_INPUTS_PER_TAKE,
                  MASTER_POLICY_WIDTH);
    gate (each->units, each->units, MASTER_POLICY_WIDTH);
    each->logit =
      NATS_PER_UNIT
      * (dot (each->units, weights->rating, MASTER_POLICY_WIDTH) + visit_tastes (pass, each, 0));
    top = MAX (top, each->logit);
  }
  for (Candidate *each = candidates; each < end; each++)
    total += master_exp (each->logit - top);

  for (Candidate *each = candidates; each < end; each++) {
    float chance = master_exp (each->logit - top) / total;
    float slope = POLICY_WEIGHT * (chance - each->share);
    _Alignas(64) float slopes[MASTER_POLICY_WIDTH];

    surprise += each->share > 0.001F ? each->share * logf (each->share / chance) : 0;
    visit_tastes (pass, each, slope);
    add_scaled (gradient->rating, each->units, slope, MASTER_POLICY_WIDTH);
    clear (slopes, MASTER_POLICY_WIDTH);
    add_scaled (slopes, weights->rating, slope, MASTER_POLICY_WIDTH);
    gate (slopes, each->units, MASTER_POLICY_WIDTH);
    rows_backward (gradient->take_rows, slopes, each->offer->rows, each->offer->n_rows,
                   MASTER_POLICY_WIDTH);
    rows_backward (gradient->take_rows, slopes, each->take->rows, MASTER_INPUTS_PER_TAKE,
                   MASTER_POLICY_WIDTH);
  }

  return surprise;
}

LAYER void
learn_sample (Pass *pass, Tower towers[RULES_MAX_SEATS], TrainLoss *loss)
{
  const RulesPosition *position = &pass->sample->position;
  MasterContext context = master_context_of (position);
  const MasterSummary *summaries[RULES_MAX_SEATS];
  int seat = master_next_taker (position);
  MasterTableInputs inputs;
  Head heads[RULES_MAX_SEATS];

  pass->n_seats = position->n_seats;
  pass->head = master_head_for (&context, master_takes_are_done (position));
  for (int role = 0; role < pass->n_seats; role++) {
    tower_forward (pass, &towers[seat], &context, &position->boards[seat]);
    pass->towers[role] = &towers[seat];
    pass->seats[role] = seat;
    summaries[role] = &towers[seat].summary;
    seat = rules_position_next_seat (position, seat);
  }

  master_list_table_inputs (position, summaries, &inputs);
  heads_forward (pass, &inputs, heads);
  loss->squares += find_slopes (pass, heads);
  heads_backward (pass, &inputs, heads);

  if (pass->sample->n_moves > 1)
    loss->surprise += learn_policy (pass);
}

TRAIN_VECTORISED void
train_backpropagate (const TrainWeights *weights,
                     const TrainSample *samples,
                     int n_samples,
                     TrainWeights *gradient,
                     TrainLoss *loss)
{
  Pass pass = { weights, gradient };
  Tower towers[RULES_MAX_SEATS];

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    towers[seat].n_inputs = 0;
  for (pass.sample = samples; pass.sample < samples + n_samples; pass.sample++)
    learn_sample (&pass, towers, loss);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    tower_backward (&pass, &towers[seat]);
}
