/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-rating.h"

/* As measured in docs/master.md, with the greedy player at 1000. */
static const int level_elos[AJUL_N_LEVELS] = { 750, 1000, 1240, 1450, 1660, 1890, 2120, 2360 };

int
ajul_level_get_elo (int level)
{
  g_return_val_if_fail (level >= 1 && level <= AJUL_N_LEVELS, 0);

  return level_elos[level - 1];
}

int
ajul_level_nearest (int rating)
{
  int level = 1;

  while (level < AJUL_N_LEVELS
         && ajul_level_get_elo (level + 1) - rating < rating - ajul_level_get_elo (level))
    level++;

  return level;
}
