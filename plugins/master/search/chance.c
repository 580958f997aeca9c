/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A net's chances are those of the quick games that it learnt from, and players who search more
 * keep a lead more or less surely than that. So the odds, relative to those of an even game, are
 * raised to a power. The powers are fitted to games of self-play.
 */

#include "search/chance.h"

#include <math.h>

/* By round: on a printed wall and then where seats choose, for two seats and then for more. */
static const float powers[2][2][MASTER_N_HEAD_ROUNDS] = {
  { { 1.5F, 1.45F, 1.45F, 1.4F, 1.15F }, { 0.45F, 0.55F, 0.7F, 0.9F, 1.0F } },
  { { 1.6F, 1.6F, 1.6F, 1.55F, 1.25F }, { 0.66F, 0.93F, 1.1F, 1.23F, 1.27F } },
};

float
master_state_chance (const RulesPosition *root, const MasterForecast *forecast)
{
  bool chooses = rules_chooses_column (root->rule_set);
  float power =
    powers[chooses][root->n_seats > 2][master_at_most (root->round, MASTER_N_HEAD_ROUNDS) - 1];
  float chance = fminf (fmaxf (forecast->chances[root->seat], 0), 1);
  float n_others = (float) root->n_seats - 1;
  float wins = powf (chance * n_others, power);

  return wins / (wins + n_others * powf (1 - chance, power));
}
