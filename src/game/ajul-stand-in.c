/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-stand-in.h"

#include "rules/play.h"
#include "rules/score.h"

enum {
  POINT_VALUE = 8,
  WAITING_TILE_VALUE = 3, /* a tile on a line that is not full yet */
  OPEN_PLACE_VALUE = -2,  /* each place that such a line still needs */
  SCORE_CUSHION = 100,    /* keeps a floor from looking free to a seat with no points */
};

static int
judge_take (const RulesPosition *position, RulesMove move)
{
  RulesPosition after = *position;
  RulesBoard board;
  int value;

  rules_take (&after, move);
  after.boards[position->seat].score = SCORE_CUSHION;
  board = rules_project_board (&after, position->seat);
  value = POINT_VALUE * (board.score + rules_board_bonus (position->rule_set, &board));

  for (int line = 0; line < RULES_N_LINES; line++) {
    int count = rules_board_line_count (&board, line);

    if (count > 0)
      value += WAITING_TILE_VALUE * count + OPEN_PLACE_VALUE * (line + 1 - count);
  }

  return value;
}

static int
judge_placement (const RulesPosition *position, RulesMove move)
{
  return rules_tile_points (position->rule_set, position->boards[position->seat].wall,
                            rules_move_row (move), rules_move_column (move));
}

RulesMove
ajul_stand_in_move (const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);
  RulesMove best = RULES_NO_MOVE;
  int best_value = G_MININT;

  for (int i = 0; i < n_moves; i++) {
    int value = rules_move_is_take (moves[i])        ? judge_take (position, moves[i])
                : rules_move_is_placement (moves[i]) ? judge_placement (position, moves[i])
                                                     : 0;

    if (value > best_value) {
      best = moves[i];
      best_value = value;
    }
  }

  return best;
}
