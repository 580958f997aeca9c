/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/puzzle/ajul-solver.h"

#include "coach/ajul-moves.h"
#include "rules/play.h"
#include "rules/score.h"

enum {
  POINT = 8, /* more than the five rows that break a tie */
  UNBOUNDED = 1 << 20,
};

/* Where columns are chosen, a line above may yet take the last column for the same colour. */
static gboolean
row_must_fill (const RulesPosition *position, const RulesBoard *board, int row)
{
  int colour = rules_board_line_colour (board, row);
  unsigned columns;

  if (rules_board_line_count (board, row) != row + 1
      || __builtin_popcount (rules_wall_row (board->wall, row)) != RULES_WALL_SIZE - 1)
    return FALSE;
  if (!rules_chooses_column (position->rule_set))
    return TRUE;

  columns = rules_free_columns (position->rule_set, board, row, colour);
  for (int above = 0; above < row; above++) {
    if (!rules_board_row_has (board, above, colour))
      columns &= rules_wall_row (board->wall, above);
  }

  return columns != 0;
}

gboolean
ajul_solver_is_last_round (const RulesPosition *position)
{
  for (int seat = 0; seat < position->n_seats; seat++) {
    for (int row = 0; row < RULES_WALL_SIZE; row++) {
      if (row_must_fill (position, &position->boards[seat], row))
        return TRUE;
    }
  }

  return FALSE;
}

static int
standing (const RulesPosition *position, int seat)
{
  RulesBoard board = rules_project_board (position, seat);
  int bonus =
    position->phase == RULES_PHASE_OVER ? 0 : rules_board_bonus (position->rule_set, &board);

  return POINT * (board.score + bonus) + __builtin_popcount (rules_full_rows (board.wall));
}

static int
evaluate (const RulesPosition *position, int seat)
{
  int best_other = 0;

  for (int other = 0; other < position->n_seats; other++) {
    if (other != seat) {
      int value = standing (position, other);

      best_other = MAX (best_other, value);
    }
  }

  return standing (position, seat) - best_other;
}

/* Plays the best placements that @seat has left to make, and returns its standing. */
static int
tile_best (RulesPosition *position, int seat)
{
  RulesPosition start = *position;
  RulesMove moves[RULES_MAX_MOVES];
  int best = -UNBOUNDED;

  if (position->phase != RULES_PHASE_TILING || position->seat != seat)
    return standing (position, seat);

  for (int i = rules_list_moves (&start, moves) - 1; i >= 0; i--) {
    RulesPosition next = start;
    int value;

    rules_play (&next, moves[i]);
    value = tile_best (&next, seat);
    if (value > best) {
      best = value;
      *position = next;
    }
  }

  return best;
}

/* A seat's placements change only its own board, and raising its own standing is the most that it
 * can do for either side. So each wall is searched alone, not in every combination.
 */
static int
finish_tiling (RulesPosition position, int seat)
{
  while (position.phase == RULES_PHASE_TILING)
    tile_best (&position, position.seat);

  return evaluate (&position, seat);
}

/* Alpha-beta, failing hard: the value, held between @low and @high. */
static int
search (const RulesPosition *position, int seat, int depth, int low, int high)
{
  RulesMove moves[RULES_MAX_MOVES];
  gboolean is_own = position->seat == seat;
  int n_moves;

  if (position->offers == 0 || depth == 0) {
    int value = finish_tiling (*position, seat);

    return CLAMP (value, low, high);
  }

  n_moves = rules_list_moves (position, moves);
  for (int i = 0; i < n_moves && low < high; i++) {
    RulesPosition next = *position;

    if (ajul_move_first_twin (position, moves[i]) != moves[i])
      continue;

    rules_play (&next, moves[i]);
    *(is_own ? &low : &high) = search (&next, seat, depth - 1, low, high);
  }

  return is_own ? low : high;
}

int
ajul_solver_value (const RulesPosition *position, int seat, int depth)
{
  return search (position, seat, depth, -UNBOUNDED, UNBOUNDED);
}

gboolean
ajul_solver_reaches (const RulesPosition *position, int seat, int depth, int bound)
{
  return search (position, seat, depth, bound - 1, bound) == bound;
}

RulesMove
ajul_solver_best_move (const RulesPosition *position, int seat)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);
  int low = -UNBOUNDED;
  int high = UNBOUNDED;
  int *bound = position->seat == seat ? &low : &high;
  RulesMove best = RULES_NO_MOVE;

  for (int i = 0; i < n_moves; i++) {
    RulesPosition next = *position;
    int value;

    rules_play (&next, moves[i]);
    value = search (&next, seat, AJUL_SOLVER_TO_THE_END, low, high);
    if (value != *bound) {
      *bound = value;
      best = moves[i];
    }
  }

  return best;
}
