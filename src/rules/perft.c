/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/perft.h"

#include "rules/legal.h"
#include "rules/play.h"

uint64_t
rules_perft (const RulesPosition *position, int depth)
{
  RulesMove moves[RULES_MAX_MOVES];
  uint64_t count = 0;

  if (depth <= 1)
    return depth == 1 ? (uint64_t) rules_count_moves (position) : 1;

  for (int i = rules_list_moves (position, moves); i-- > 0;) {
    RulesPosition next = *position;

    rules_play (&next, moves[i]);
    count += rules_perft (&next, depth - 1);
  }

  return count;
}
