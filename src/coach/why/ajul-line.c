/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/why/ajul-line.h"

#include "coach/ajul-moves.h"
#include "rules/notation.h"
#include "rules/score.h"

RulesPosition
ajul_line_play (const AjulLine *self, const RulesPosition *start, int n_moves)
{
  RulesPosition position = *start;

  for (int i = 0; i < n_moves; i++)
    rules_play (&position, self->moves[i]);

  return position;
}

char *
ajul_line_write (const AjulLine *self, int max_moves)
{
  GString *text = g_string_new (NULL);
  char move[RULES_MOVE_TEXT_SIZE];

  for (int i = 0; i < MIN (self->length, max_moves); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            rules_move_write (self->moves[i], move));

  return g_string_free (text, FALSE);
}

static void
count_step (const RulesStep *step, const RulesPosition *position, void *data)
{
  AjulUpshot *upshot = data;

  if (step->kind == RULES_STEP_WALL) {
    upshot->seats[step->seat].tiles[step->row] = step->points;
    upshot->seats[step->seat].wall += step->points;
  } else if (step->kind == RULES_STEP_FLOOR) {
    upshot->seats[step->seat].floor -= step->points;
  }
}

static void
count_take (AjulYield *yield, const RulesPosition *position, RulesMove move, int index)
{
  AjulTake take = { index, rules_move_colour (move), ajul_move_count_taken (position, move),
                    ajul_move_count_floored (position, move) };
  int line = rules_move_destination (move);
  RulesPosition after = *position;
  const RulesBoard *board = &after.boards[position->seat];

  rules_take (&after, move);
  yield->uses_shield |= rules_board_shield_tile (board) != RULES_NO_TILE;
  if (take.floored > yield->drop.floored)
    yield->drop = take;
  if (line != RULES_FLOOR && rules_board_line_count (board, line) > line)
    yield->fills[line] = take;
}

AjulUpshot
ajul_line_follow (const AjulLine *self, const RulesPosition *start)
{
  AjulUpshot upshot = { *start };

  for (int i = 0; i < self->length; i++) {
    if (rules_move_is_take (self->moves[i]))
      count_take (&upshot.seats[upshot.end.seat], &upshot.end, self->moves[i], i);
    rules_play_observed (&upshot.end, self->moves[i], count_step, &upshot);
  }

  for (int seat = 0; seat < start->n_seats; seat++) {
    AjulYield *yield = &upshot.seats[seat];
    int bonus = rules_board_bonus (start->rule_set, &upshot.end.boards[seat]);

    yield->bonus = bonus - rules_board_bonus (start->rule_set, &start->boards[seat]);
    yield->total = start->boards[seat].score + yield->wall - yield->floor + bonus;
  }

  return upshot;
}

int
ajul_upshot_find_rival (const AjulUpshot *self, int seat)
{
  int rival = seat == 0 ? 1 : 0;

  for (int other = rival + 1; other < self->end.n_seats; other++) {
    if (other != seat && self->seats[other].total > self->seats[rival].total)
      rival = other;
  }

  return rival;
}
