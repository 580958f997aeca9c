/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints, for each kernel that this processor has, a checksum of many evaluations. It needs only
 * the C library, so it can be built for another processor.
 */

#include <inttypes.h>
#include <stdio.h>

#include "eval/evaluator.h"
#include "rules/legal.h"
#include "rules/play.h"
#include "rules/playout.h"

enum { N_GAMES = 12 };

static MasterNet net;

static void
randomise_net (int limit)
{
  int16_t *weights = (int16_t *) &net;
  RulesRandom random = { 1 };

  for (size_t i = 0; i < sizeof net / sizeof *weights; i++)
    weights[i] = (int16_t) ((int) rules_random_below (&random, 2 * (uint32_t) limit) - limit);
}

static uint64_t
add_ratings (uint64_t sum, MasterEvaluator *evaluator, const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];
  int ratings[RULES_MAX_MOVES];

  for (int i = master_rate_moves (evaluator, position, moves, ratings); i-- > 0;)
    sum = rules_random_mix (sum + (uint64_t) ratings[i]);

  return sum;
}

static uint64_t
add_games (uint64_t sum, const MasterKernel *kernel)
{
  MasterEvaluator *evaluator = master_evaluator_new ();
  RulesRandom random = { 2 };

  master_evaluator_set_kernel (evaluator, kernel);

  for (int game = 0; game < N_GAMES; game++) {
    RulesPosition position;

    rules_position_init (&position, RULES_MIN_SEATS + game % 3, game % 2, 0);
    while (position.phase != RULES_PHASE_OVER) {
      MasterOutlook outlook;

      master_evaluator_prepare (evaluator, &net, &position);
      master_evaluate (evaluator, &position, &outlook);
      for (int seat = 0; seat < position.n_seats; seat++)
        sum =
          rules_random_mix (sum + (uint64_t) outlook.scores[seat]) + (uint64_t) outlook.tilts[seat];
      sum += (uint64_t) outlook.sharpness;
      if (position.phase == RULES_PHASE_TAKE)
        sum = add_ratings (sum, evaluator, &position);

      if (position.phase == RULES_PHASE_DEAL)
        rules_deal_random (&position, &random);
      else
        rules_play (&position, rules_random_move (&position, &random));
    }
  }
  master_evaluator_free (evaluator);

  return sum;
}

int
main (void)
{
  /* Weights of a usual size, and ones that make every sum overflow. */
  static const int limits[] = { 200, 1 << 15 };
  const MasterKernel *kernels[MASTER_MAX_KERNELS];
  int n_kernels = master_list_kernels (kernels);

  for (int i = 0; i < n_kernels; i++) {
    uint64_t sum = 0;

    for (size_t j = 0; j < sizeof limits / sizeof *limits; j++) {
      randomise_net (limits[j]);
      sum = add_games (sum, kernels[i]);
    }
    printf ("%s %016" PRIx64 "\n", kernels[i]->name, sum);
  }

  return 0;
}
