/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Self-play searches with the tree, for any number of seats. */

#include "train/self-play.h"

#include "search/moves.h"
#include "search/order.h"

enum {
  TREE_MEMORY = 1 << 20,
  /* A position with fewer offers gets that much less of the nodes. */
  USUAL_OFFERS = 6,
  EXPLORE_ONE_IN = 12,
  /* The most that chance adds to a rating, when the moves to search are picked. */
  MAX_NOISE = 5 * MASTER_NAT,
  N_TRIAL_DEALS = 12,
  /* Few samples are the end of a round, but many lines of a real search stop there. */
  ROUND_END_COPIES = 2,
};

/* How much of a later surprise is blamed on the position before it: the lambda of TD(lambda). */
#define TRACE_DECAY 0.6F
/* A move that is worse by so many points is e times less likely: for the policy, in play, and when
 * exploring.
 */
#define POLICY_TEMPERATURE 0.7F
#define PLAY_TEMPERATURE 0.4F
#define EXPLORE_TEMPERATURE 4.0F

/* With so few nodes, it keeps closer to the policy than a real search does. */
static const MasterTemper temper = {
  .own_boldness = 3,
  .others_boldness = 3,
  .root_boldness = 4,
  .caution = 0.5F,
  .rating_weight = 0.35F,
  .root_doubt = 1,
};

struct TrainPlayer {
  MasterEvaluator *evaluator;
  MasterTree *tree;
  const MasterNet *net;
  int nodes;
  RulesRandom random;
};

/* A position's target is that of its sample, plus `trace` times the amount by which the next
 * position's target differs from `expected`.
 */
typedef struct {
  TrainSample sample;
  MasterForecast expected;
  float trace;
} Step;

TrainPlayer *
train_player_new (const MasterNet *net, int nodes)
{
  TrainPlayer *self = g_new (TrainPlayer, 1);

  *self = (TrainPlayer){ master_evaluator_new (), master_tree_new (TREE_MEMORY), net, nodes };

  return self;
}

void
train_player_free (TrainPlayer *self)
{
  master_evaluator_free (self->evaluator);
  master_tree_free (self->tree);
  g_free (self);
}

/* Picks the likeliest moves, with enough noise that the policy's mistakes come to light. */
static void
pick_candidates (TrainPlayer *self, TrainSample *sample)
{
  RulesMove moves[RULES_MAX_MOVES];
  int ratings[RULES_MAX_MOVES];
  bool is_picked[RULES_MAX_MOVES] = { false };
  int n_moves = master_rate_moves (self->evaluator, &sample->position, moves, ratings);
  MasterQueue queue = { .n_moves = n_moves };

  for (int i = 0; i < n_moves; i++) {
    uint32_t most = 1 + rules_random_below (&self->random, MAX_NOISE);

    queue.entries[i] = master_queue_entry (
      ratings[i] + (int) rules_random_below (&self->random, most), (RulesMove) i);
  }
  for (int i = 0; i < MIN (n_moves, TRAIN_MAX_CANDIDATES); i++)
    is_picked[(RulesMove) master_queue_pop (&queue)] = true;

  for (int i = 0; i < n_moves; i++) {
    if (is_picked[i])
      sample->moves[sample->n_moves++] = moves[i];
  }
}

/* Shares 1 among the branches by their worth and, if @by_visits, by how well each is known. */
static void
weigh (const TrainPlayer *self, int n_moves, float temperature, bool by_visits, float shares[])
{
  float best = -G_MAXFLOAT;
  float total = 0;

  for (int i = 0; i < n_moves; i++)
    best = MAX (best, master_tree_get_branch (self->tree, i)->top.worth);

  for (int i = 0; i < n_moves; i++) {
    const MasterNode *top = &master_tree_get_branch (self->tree, i)->top;

    shares[i] = master_exp (MAX ((top->worth - best) / temperature, -20))
                * (by_visits ? (float) top->visits : 1);
    total += shares[i];
  }
  for (int i = 0; i < n_moves; i++)
    shares[i] /= total;
}

static int
draw (TrainPlayer *self, const float shares[], int n_moves)
{
  float left = (float) rules_random_unit (&self->random);
  int i = 0;

  while (i < n_moves - 1 && left >= shares[i])
    left -= shares[i++];

  return i;
}

static void
search (TrainPlayer *self, const MasterQuestion *question)
{
  int n_offers = MAX (__builtin_popcountll (question->position->offers), 1);
  int left = self->nodes * MIN (n_offers, USUAL_OFFERS) / USUAL_OFFERS - question->n_moves;

  master_tree_plant (self->tree, self->evaluator, question, &temper);
  while (left > 0)
    left -= master_tree_grow (self->tree, self->evaluator, MASTER_MAX_PLY);
}

/* Now and then it makes a plausible mistake, so that the net also learns the positions that a
 * search must turn down. What follows a mistake says little of the position before it.
 */
static void
take_turn (TrainPlayer *self, RulesPosition *position, Step *step)
{
  TrainSample *sample = &step->sample;
  float shares[TRAIN_MAX_CANDIDATES] = { 0 };
  float tries[TRAIN_MAX_CANDIDATES] = { 0 };
  bool explores = rules_random_below (&self->random, EXPLORE_ONE_IN) == 0;

  master_evaluator_prepare (self->evaluator, self->net, position);
  pick_candidates (self, sample);

  int n_moves = sample->n_moves;
  MasterQuestion question = { position, .moves = sample->moves, .n_moves = n_moves, .n_lines = 1 };

  search (self, &question);
  weigh (self, n_moves, POLICY_TEMPERATURE, false, sample->shares);
  weigh (self, n_moves, PLAY_TEMPERATURE, true, shares);
  weigh (self, n_moves, EXPLORE_TEMPERATURE, false, tries);
  for (int i = 0; i < n_moves; i++)
    master_forecast_add (&sample->target, &master_tree_get_branch (self->tree, i)->forecast,
                         shares[i]);

  int chosen = draw (self, explores ? tries : shares, n_moves);

  step->expected = master_tree_get_branch (self->tree, chosen)->forecast;
  step->trace = TRACE_DECAY * (explores ? MIN (shares[chosen] / tries[chosen], 1) : 1);
  sample->n_moves = position->phase == RULES_PHASE_TAKE ? n_moves : 0;
  master_play (position, sample->moves[chosen]);
}

static MasterForecast
judge (TrainPlayer *self, const RulesPosition *position)
{
  MasterOutlook outlook;

  master_evaluator_prepare (self->evaluator, self->net, position);
  master_evaluate (self->evaluator, position, &outlook);

  return master_forecast_of (&outlook, position->n_seats);
}

/* Compares the deal with others that might have come, which takes the luck that the net can see
 * out of the targets and biases nothing.
 */
static void
deal (TrainPlayer *self, RulesPosition *position, Step *step)
{
  for (int i = 0; i < N_TRIAL_DEALS; i++) {
    RulesPosition trial = *position;

    rules_deal_random (&trial, &self->random);

    MasterForecast forecast = judge (self, &trial);

    master_forecast_add (&step->sample.target, &forecast, 1.0F / N_TRIAL_DEALS);
  }

  rules_deal_random (position, &self->random);
  step->expected = judge (self, position);
}

static void
add_samples (const GArray *steps, MasterForecast target, GArray *samples)
{
  for (guint i = steps->len; i-- > 0;) {
    const Step *step = &g_array_index (steps, Step, i);
    TrainSample sample = step->sample;
    int n_copies = master_has_moves (&sample.position) ? 1 : ROUND_END_COPIES;

    master_forecast_add (&sample.target, &target, step->trace);
    master_forecast_add (&sample.target, &step->expected, -step->trace);
    target = sample.target;

    for (int copy = 0; copy < n_copies; copy++)
      g_array_append_val (samples, sample);
  }
}

void
train_player_play (TrainPlayer *self, const RulesPosition *start, uint64_t seed, GArray *samples)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  RulesPosition position = *start;

  self->random = (RulesRandom){ rules_random_mix (seed) };
  rules_deal_random (&position, &self->random);

  while (position.phase != RULES_PHASE_OVER) {
    Step step = { { position }, .trace = 1 };

    if (master_has_moves (&position)) {
      take_turn (self, &position, &step);
    } else {
      if (position.phase == RULES_PHASE_TAKE)
        rules_finish_round (&position);
      else
        step.sample.position.round--; /* as a search from within the round sees it */

      if (position.phase != RULES_PHASE_DEAL)
        continue;
      deal (self, &position, &step);
    }
    g_array_append_val (steps, step);
  }

  add_samples (steps, judge (self, &position), samples);
}
