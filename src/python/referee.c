/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "python/referee.h"

#include <stddef.h>

#include "rules/ending.h"
#include "rules/play.h"
#include "rules/score.h"

void
referee_deal (RulesPosition *position, uint64_t seed)
{
  if (position->phase != RULES_PHASE_DEAL)
    return;

  if (rules_is_stuck (position)) {
    rules_end_early (position, NULL, NULL);
  } else {
    RulesDeal deal = rules_deal_from_seed (position, seed);

    rules_deal_apply (position, &deal);
  }
}

double
referee_return (const RulesPosition *position, int seat)
{
  if (position->phase != RULES_PHASE_OVER)
    return 0;

  unsigned winners = rules_winners (position);
  double share = (winners >> seat & 1) / (double) __builtin_popcount (winners);

  return (position->n_seats * share - 1) / (position->n_seats - 1);
}
