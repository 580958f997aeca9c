/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Self-play has a small search of its own. It is cheaper than the real one at a hundred nodes a
 * move, and it lets the real one be tuned without changing what the trainer makes.
 */

#include "train/self-play.h"

#include "search/moves.h"

enum {
  BEAM_WIDTH = 4,
  NO_BOUND = INT32_MAX,
  EXPLORE_ONE_IN = 12,
  MAX_EXPLORE_NOISE = 10 * MASTER_POINT,
  N_TRIAL_DEALS = 12,
  /* One sample in twelve is the end of a round, but most lines of a real search stop there. */
  ROUND_END_COPIES = 2,
};

/* How much of a later surprise is blamed on the position before it: the lambda of TD(lambda). */
#define TRACE_DECAY 0.8F

typedef struct {
  MasterEvaluator *evaluator;
  const MasterNet *net;
  RulesRandom random;
  RulesMove refutation;
} Player;

typedef struct {
  RulesMove move;
  int margin;
  MasterOutlook outlook;
} Choice;

/* A position's target is `own` plus `trace` times the amount by which the next position's target
 * differs from `expected`.
 */
typedef struct {
  RulesPosition position;
  TrainTarget own;
  TrainTarget expected;
  float trace;
} Step;

static void
glance (Player *player, const RulesPosition *position, RulesMove move, Choice *choice)
{
  RulesPosition next = *position;

  master_play (&next, move);
  master_evaluate (player->evaluator, &next, &choice->outlook);
  choice->move = move;
  choice->margin = master_outlook_margin (&choice->outlook, position->n_seats, position->seat);
}

/* Keeps the best choices in order, and returns how many there now are. */
static int
add_to_beam (Choice beam[BEAM_WIDTH], int n, const Choice *choice)
{
  int i = MIN (n, BEAM_WIDTH - 1);

  if (n == BEAM_WIDTH && choice->margin <= beam[i].margin)
    return n;

  for (; i > 0 && beam[i - 1].margin < choice->margin; i--)
    beam[i] = beam[i - 1];
  beam[i] = *choice;

  return MIN (n + 1, BEAM_WIDTH);
}

static void
bring_to_front (RulesMove *moves, int n_moves, RulesMove move)
{
  for (int i = 1; i < n_moves; i++) {
    if (moves[i] == move) {
      moves[i] = moves[0];
      moves[0] = move;
    }
  }
}

/* Judges every move by the net, then follows the best few while the effort lasts. It gives up at a
 * margin of @bound, which the seat before would not allow.
 */
static Choice
look_ahead (Player *player, const RulesPosition *position, int effort, int bound)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = master_list_moves (position, moves);
  bool is_last = effort <= n_moves;
  Choice beam[BEAM_WIDTH] = { 0 };
  Choice best = { .margin = -NO_BOUND };
  int width = 0;

  bring_to_front (moves, n_moves, player->refutation);
  for (int i = 0; i < n_moves && !(is_last && width > 0 && beam[0].margin >= bound); i++) {
    Choice choice;

    glance (player, position, moves[i], &choice);
    width = add_to_beam (beam, width, &choice);
  }

  if (is_last) {
    player->refutation = beam[0].move;
    return beam[0];
  }

  for (int i = 0; i < width && best.margin < bound; i++) {
    RulesPosition next = *position;

    master_play (&next, beam[i].move);
    if (master_has_moves (&next)) {
      bool is_duel = position->n_seats == 2 && next.seat != position->seat;

      beam[i].outlook =
        look_ahead (player, &next, (effort - n_moves) / 2, is_duel ? -best.margin : NO_BOUND)
          .outlook;
      beam[i].margin = master_outlook_margin (&beam[i].outlook, position->n_seats, position->seat);
    }
    if (beam[i].margin > best.margin)
      best = beam[i];
  }

  return best;
}

/* A plausible mistake, so that the net also learns the positions that a search must turn down. */
static RulesMove
explore (Player *player, const RulesPosition *position)
{
  uint32_t noise = 1 + rules_random_below (&player->random, MAX_EXPLORE_NOISE);
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = master_list_moves (position, moves);
  Choice best = { .margin = -NO_BOUND };

  for (int i = 0; i < n_moves; i++) {
    Choice choice;

    glance (player, position, moves[i], &choice);
    choice.margin += (int) rules_random_below (&player->random, 2 * noise);
    if (choice.margin > best.margin)
      best = choice;
  }

  return best.move;
}

static TrainTarget
target_of (const MasterOutlook *outlook, int n_seats)
{
  TrainTarget target = { 0 };
  int total = 0;

  for (int seat = 0; seat < n_seats; seat++)
    total += outlook->scores[seat];
  for (int seat = 0; seat < n_seats; seat++)
    target.scores[seat] =
      (float) (outlook->scores[seat] * n_seats - total) / (float) (n_seats * MASTER_POINT);
  master_outlook_chances (outlook, n_seats, target.chances);

  return target;
}

static TrainTarget
judge (Player *player, const RulesPosition *position)
{
  MasterOutlook outlook;

  master_evaluator_prepare (player->evaluator, player->net, position);
  master_evaluate (player->evaluator, position, &outlook);

  return target_of (&outlook, position->n_seats);
}

static void
add_scaled (TrainTarget *sum, const TrainTarget *term, float factor)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    sum->scores[seat] += factor * term->scores[seat];
    sum->chances[seat] += factor * term->chances[seat];
  }
}

static void
take_turn (Player *player, RulesPosition *position, int effort, Step *step)
{
  master_evaluator_prepare (player->evaluator, player->net, position);

  Choice best = look_ahead (player, position, effort, NO_BOUND);
  RulesMove move = best.move;

  if (rules_random_below (&player->random, EXPLORE_ONE_IN) == 0)
    move = explore (player, position);

  step->own = step->expected = target_of (&best.outlook, position->n_seats);
  step->trace = move == best.move ? TRACE_DECAY : 0;
  master_play (position, move);
}

/* Compares the deal with others that might have come, which takes the luck that the net can see
 * out of the targets and biases nothing.
 */
static void
deal (Player *player, RulesPosition *position, Step *step)
{
  for (int i = 0; i < N_TRIAL_DEALS; i++) {
    RulesPosition trial = *position;

    rules_deal_random (&trial, &player->random);

    TrainTarget target = judge (player, &trial);

    add_scaled (&step->own, &target, 1.0F / N_TRIAL_DEALS);
  }

  rules_deal_random (position, &player->random);
  step->expected = judge (player, position);
}

static void
add_samples (const GArray *steps, TrainTarget target, GArray *samples)
{
  for (guint i = steps->len; i-- > 0;) {
    const Step *step = &g_array_index (steps, Step, i);
    TrainSample sample = { step->position, step->own };
    int n_copies = master_has_moves (&step->position) ? 1 : ROUND_END_COPIES;

    add_scaled (&sample.target, &target, step->trace);
    add_scaled (&sample.target, &step->expected, -step->trace);
    target = sample.target;

    for (int copy = 0; copy < n_copies; copy++)
      g_array_append_val (samples, sample);
  }
}

void
train_play_game (MasterEvaluator *evaluator,
                 const MasterNet *net,
                 const RulesPosition *start,
                 int effort,
                 uint64_t seed,
                 GArray *samples)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  Player player = { evaluator, net, { rules_random_mix (seed) } };
  RulesPosition position = *start;

  rules_deal_random (&position, &player.random);

  while (position.phase != RULES_PHASE_OVER) {
    Step step = { position, .trace = 1 };

    if (master_has_moves (&position)) {
      take_turn (&player, &position, effort, &step);
    } else {
      if (position.phase == RULES_PHASE_TAKE)
        rules_finish_round (&position);
      else
        step.position.round--; /* as a search from within the round sees it */

      if (position.phase != RULES_PHASE_DEAL)
        continue;
      deal (&player, &position, &step);
    }
    g_array_append_val (steps, step);
  }

  add_samples (steps, judge (&player, &position), samples);
}
