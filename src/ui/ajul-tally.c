/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ajul-tally.h"

#include "rules/score.h"

void
ajul_tally_origins (const AjulSnapshot *end, int seat, int points[AJUL_N_ORIGINS])
{
  const RulesSetInfo *info = &rules_sets[end->position.rule_set];
  const RulesBoard *board = &end->position.boards[seat];
  int rest = board->score;

  memset (points, 0, AJUL_N_ORIGINS * sizeof *points);
  points[AJUL_ORIGIN_FLOOR] = -end->floor_paid[seat];

  for (int cell = 0; cell < RULES_N_CELLS; cell++)
    points[AJUL_ORIGIN_TILES] += end->points[seat][cell];

  /* A game that ends by resignation pays no bonuses. */
  if (end->position.phase == RULES_PHASE_OVER) {
    points[AJUL_ORIGIN_ROWS] = info->row_bonus * __builtin_popcount (rules_full_rows (board->wall));
    points[AJUL_ORIGIN_COLUMNS] =
      info->column_bonus * __builtin_popcount (rules_full_columns (board->wall));
    points[AJUL_ORIGIN_COLOURS] =
      info->colour_bonus * __builtin_popcount (rules_full_colours (board));
  }

  for (int origin = 0; origin < AJUL_N_ORIGINS; origin++)
    rest -= points[origin];

  points[AJUL_ORIGIN_START] = rest;
}

GArray *
ajul_tally_rounds (const AjulNode *end, int seat)
{
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (double));

  for (const AjulNode *node = end; node != NULL; node = node->parent) {
    double score = node->snapshot->position.boards[seat].score;

    if (node->parent == NULL || ajul_snapshot_ends_round (node->snapshot))
      g_array_prepend_val (scores, score);
  }

  return scores;
}
