/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-tally.h"

#include "rules/score.h"

AjulTally
ajul_tally_game (const AjulSnapshot *snapshot, int seat)
{
  const RulesWallInfo *info = rules_wall_info (snapshot->position.rule_set);
  const RulesBoard *board = &snapshot->position.boards[seat];
  AjulTally tally = { .points[AJUL_ORIGIN_FLOOR] = -snapshot->floor_paid[seat] };
  int *points = tally.points;
  int rest = board->score;

  for (int cell = 0; cell < RULES_N_CELLS; cell++)
    points[AJUL_ORIGIN_TILES] += snapshot->points[seat][cell];

  /* A game that ends by resignation pays no bonuses. */
  if (snapshot->position.phase == RULES_PHASE_OVER) {
    points[AJUL_ORIGIN_ROWS] = info->row_bonus * __builtin_popcount (rules_full_rows (board->wall));
    points[AJUL_ORIGIN_COLUMNS] =
      info->column_bonus * __builtin_popcount (rules_full_columns (board->wall));
    points[AJUL_ORIGIN_COLOURS] =
      info->colour_bonus * __builtin_popcount (rules_full_colours (board));
  }

  for (int origin = 0; origin < AJUL_N_ORIGINS; origin++)
    rest -= points[origin];
  points[AJUL_ORIGIN_START] = rest;

  return tally;
}

AjulTally
ajul_tally_round (const AjulNode *end, int seat)
{
  AjulTally tally = ajul_tally_game (end->snapshot, seat);
  const AjulNode *start = end;
  AjulTally before;

  while (start->parent != NULL && start->snapshot->event.kind != AJUL_EVENT_DEAL)
    start = start->parent;

  before = ajul_tally_game (start->snapshot, seat);
  for (int origin = 0; origin < AJUL_N_ORIGINS; origin++)
    tally.points[origin] -= before.points[origin];

  return tally;
}

int
ajul_tally_time_outs (const AjulNode *end, int seat)
{
  int count = 0;

  for (const AjulNode *node = end; node != NULL; node = node->parent) {
    const AjulEvent *event = &node->snapshot->event;

    count += event->kind == AJUL_EVENT_MOVE && event->seat == seat && event->timed_out;
  }

  return count;
}
