/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/play.h"

#include <assert.h>
#include <stddef.h>

#include "rules/ending.h"
#include "rules/score.h"

/* The steps are written once and inlined twice, so that a game with no observer pays for none. */
#define STEP static inline __attribute__ ((always_inline))
/* A call keeps the frequent path, a take within the round, free of the tiling's registers. */
#define RARE __attribute__ ((noinline))

typedef struct {
  RulesObserver observer;
  void *data;
} Audience;

STEP void
tell (const Audience *audience, const RulesPosition *position, RulesStep step)
{
  if (audience != NULL)
    audience->observer (&step, position, audience->data);
}

/* The functions on boards return what goes to the lid. */

STEP RulesTiles
board_tile_line (RulesSet rule_set, RulesBoard *board, int row, int column)
{
  int colour = rules_board_line_colour (board, row);

  board->score = (int16_t) (board->score + rules_tile_points (rule_set, board->wall, row, column));
  rules_board_set_wall (board, row, column, colour);
  rules_board_clear_line (board, row);

  return rules_tiles_of (colour, row);
}

STEP RulesTiles
board_drop_line (RulesBoard *board, int row)
{
  int colour = rules_board_line_colour (board, row);

  rules_board_clear_line (board, row);

  return rules_board_drop (board, colour, rules_board_catch (board, colour, row + 1));
}

STEP RulesTiles
board_pay_floor (RulesSet rule_set, RulesBoard *board)
{
  int score = board->score - rules_floor_cost (rule_set, rules_board_floor_count (board));
  RulesTiles discards = rules_board_floor_tiles (board);

  board->score = (int16_t) (score > 0 ? score : 0);
  board->floor = 0;

  return discards;
}

STEP void
tile_line (RulesPosition *position, int seat, int row, int column, const Audience *audience)
{
  RulesBoard *board = &position->boards[seat];
  int colour = rules_board_line_colour (board, row);
  int score = board->score;

  position->lid += board_tile_line (position->rule_set, board, row, column);
  tell (audience, position,
        (RulesStep){ RULES_STEP_WALL, seat, row, column, colour, board->score - score });
}

/* Tiles the full lines of @seat, and returns false when it must pick a column. */
STEP bool
tile_board (RulesPosition *position, int seat, const Audience *audience)
{
  RulesBoard *board = &position->boards[seat];

  for (uint32_t full = rules_board_full_lines (board); full != 0; full &= full - 1) {
    int row = __builtin_ctz (full) / RULES_LANE_BITS;
    int colour = rules_board_line_colour (board, row);

    if (!rules_chooses_column (position->rule_set)) {
      tile_line (position, seat, row, rules_printed_column (position->rule_set, row, colour),
                 audience);
    } else if (rules_free_columns (position->rule_set, board, row, colour) == 0) {
      position->lid += board_drop_line (board, row);
      tell (audience, position, (RulesStep){ RULES_STEP_FALL, seat, row, .colour = colour });
    } else {
      return false;
    }
  }

  return true;
}

STEP void
pay_floor (RulesPosition *position, int seat, const Audience *audience)
{
  RulesBoard *board = &position->boards[seat];
  bool is_empty = board->floor == 0;
  int score = board->score;

  position->lid += board_pay_floor (position->rule_set, board);
  if (position->marker == seat)
    position->marker = RULES_NO_SEAT;

  if (!is_empty)
    tell (audience, position,
          (RulesStep){ RULES_STEP_FLOOR, seat, .points = board->score - score });
}

/* Adds @step's points for each set bit of @mask, with the bit's lane in @index. */
STEP void
add_bonuses (RulesPosition *position,
             RulesStep *step,
             int *index,
             uint32_t mask,
             int lane_bits,
             const Audience *audience)
{
  RulesBoard *board = &position->boards[step->seat];

  for (; mask != 0; mask &= mask - 1) {
    *index = __builtin_ctz (mask) / lane_bits;
    board->score = (int16_t) (board->score + step->points);
    tell (audience, position, *step);
  }
}

STEP void
end_game (RulesPosition *position, const Audience *audience)
{
  const RulesWallInfo *info = rules_wall_info (position->rule_set);

  for (int seat = 0; seat < position->n_seats; seat++) {
    const RulesBoard *board = &position->boards[seat];
    RulesStep row = { RULES_STEP_ROW_BONUS, seat, .points = info->row_bonus };
    RulesStep column = { RULES_STEP_COLUMN_BONUS, seat, .points = info->column_bonus };
    RulesStep colour = { RULES_STEP_COLOUR_BONUS, seat, .points = info->colour_bonus };

    add_bonuses (position, &row, &row.row, rules_full_rows (board->wall), RULES_WALL_SIZE,
                 audience);
    add_bonuses (position, &column, &column.column, rules_full_columns (board->wall), 1, audience);
    add_bonuses (position, &colour, &colour.colour, rules_full_colours (board), RULES_LANE_BITS,
                 audience);
  }

  position->phase = RULES_PHASE_OVER;
  position->seat = RULES_NO_SEAT;
  tell (audience, position, (RulesStep){ RULES_STEP_GAME_END, RULES_NO_SEAT });
}

/* Follows the tiling. */
STEP void
end_round (RulesPosition *position, const Audience *audience)
{
  int starter = position->marker != RULES_NO_SEAT ? position->marker : position->first;

  for (int i = 0, seat = position->first; i < position->n_seats; i++) {
    pay_floor (position, seat, audience);
    seat = rules_position_next_seat (position, seat);
  }

  position->first = position->seat = (int8_t) starter;
  position->discs = 0;
  tell (audience, position, (RulesStep){ RULES_STEP_ROUND_END, starter });

  if (rules_game_ends (position)) {
    end_game (position, audience);
  } else {
    position->phase = RULES_PHASE_DEAL;
    position->round++;
  }
}

/* Goes on with the tiling from the seat to move, to the next choice or the end of the round. */
STEP void
continue_tiling (RulesPosition *position, const Audience *audience)
{
  do {
    if (!tile_board (position, position->seat, audience))
      return;
    position->seat = (int8_t) rules_position_next_seat (position, position->seat);
  } while (position->seat != position->first);

  end_round (position, audience);
}

STEP void
finish_round (RulesPosition *position, const Audience *audience)
{
  position->phase = RULES_PHASE_TILING;
  position->seat = position->first;
  continue_tiling (position, audience);
}

STEP void
place (RulesPosition *position, RulesMove move, const Audience *audience)
{
  tile_line (position, position->seat, rules_move_row (move), rules_move_column (move), audience);
  continue_tiling (position, audience);
}

/* The turn ends with the last colour. Tiles stay on offer, so the round cannot. */
STEP void
pass (RulesPosition *position, RulesMove move, const Audience *audience)
{
  int seat = position->seat;
  int from = rules_position_passing (position);
  int colour = rules_move_colour (move);

  rules_position_shift (position, from, rules_move_factory (move), colour,
                        rules_tiles_count (position->sources[from], colour));
  if (position->sources[from] == 0) {
    position->discs = rules_discs_with (position->discs, from, RULES_DISC_PASS);
    position->phase = RULES_PHASE_TAKE;
    position->seat = (int8_t) rules_position_next_seat (position, seat);
  }

  tell (audience, position, (RulesStep){ RULES_STEP_PASS, seat, .colour = colour });
}

RARE static void
play_other (RulesPosition *position, RulesMove move)
{
  if (rules_move_is_pass (move))
    pass (position, move, NULL);
  else
    place (position, move, NULL);
}

/* Where nobody chooses or looks on, the order of the seats is no matter. Each end of a loop is a
 * wrong guess for the processor, so one loop serves two boards.
 */
RARE void
rules_finish_round (RulesPosition *position)
{
  RulesSet rule_set = position->rule_set;
  RulesTiles discards = 0;

  if (rules_chooses_column (rule_set)) {
    finish_round (position, NULL);
    return;
  }

  for (RulesBoard *pair = position->boards; pair < position->boards + position->n_seats;
       pair += 2) {
    for (uint64_t full =
           rules_board_full_lines (pair) | (uint64_t) rules_board_full_lines (pair + 1) << 32;
         full != 0; full &= full - 1) {
      unsigned bit = (unsigned) __builtin_ctzll (full);
      RulesBoard *board = pair + bit / 32;
      int row = (int) (bit % 32 * 43 >> 8); /* 6 × 43 ≈ 256 */

      discards += board_tile_line (
        rule_set, board, row,
        rules_printed_column (rule_set, row, rules_board_line_colour (board, row)));
    }
  }

  position->lid += discards;
  end_round (position, NULL);
}

static inline void
check_tiles (const RulesPosition *position)
{
#ifdef RULES_CHECK_TILES
  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    assert (rules_position_count_kind (position, kind)
            == (kind == RULES_MARKER ? 1 : RULES_TILES_PER_COLOUR));
#endif
}

void
rules_play (RulesPosition *position, RulesMove move)
{
  if (!rules_move_is_take (move)) {
    play_other (position, move);
  } else {
    rules_take (position, move);
    if (position->offers == 0)
      rules_finish_round (position);
  }

  check_tiles (position);
}

void
rules_play_observed (RulesPosition *position, RulesMove move, RulesObserver observer, void *data)
{
  const Audience audience = { observer, data };
  int seat = position->seat;

  if (rules_move_is_placement (move)) {
    place (position, move, &audience);
  } else if (rules_move_is_pass (move)) {
    pass (position, move, &audience);
  } else {
    rules_take (position, move);
    tell (&audience, position,
          (RulesStep){ RULES_STEP_TAKE, seat, .colour = rules_move_colour (move) });
    if (position->offers == 0)
      finish_round (position, &audience);
  }

  check_tiles (position);
}

void
rules_end_early (RulesPosition *position, RulesObserver observer, void *data)
{
  const Audience listener = { observer, data };
  const Audience *audience = observer != NULL ? &listener : NULL;

  for (int source = 0; source < RULES_MAX_SOURCES; source++) {
    position->lid += position->sources[source];
    rules_position_set_source (position, source, 0);
  }

  for (int seat = 0; seat < position->n_seats; seat++) {
    RulesBoard *board = &position->boards[seat];

    position->lid += rules_board_floor_tiles (board) + rules_board_full_tiles (board);
    board->floor = 0;
    for (uint32_t full = rules_board_full_lines (board); full != 0; full &= full - 1)
      rules_board_clear_line (board, __builtin_ctz (full) / RULES_LANE_BITS);
  }

  position->marker = RULES_NO_SEAT;
  position->round -= position->round > 1;
  tell (audience, position, (RulesStep){ RULES_STEP_CLEAR, RULES_NO_SEAT });
  end_game (position, audience);
  check_tiles (position);
}

/* The free column that earns most at once, or -1. */
static int
best_column (RulesSet rule_set, const RulesBoard *board, int row, int colour)
{
  int best = -1;
  int best_points = 0;

  for (unsigned columns = rules_free_columns (rule_set, board, row, colour); columns != 0;
       columns &= columns - 1) {
    int column = __builtin_ctz (columns);
    int points = rules_tile_points (rule_set, board->wall, row, column);

    if (points > best_points) {
      best = column;
      best_points = points;
    }
  }

  return best;
}

RulesBoard
rules_project_board (const RulesPosition *position, int seat)
{
  RulesBoard board = position->boards[seat];

  for (uint32_t full = rules_board_full_lines (&board); full != 0; full &= full - 1) {
    int row = __builtin_ctz (full) / RULES_LANE_BITS;
    int colour = rules_board_line_colour (&board, row);
    int column = rules_chooses_column (position->rule_set)
                   ? best_column (position->rule_set, &board, row, colour)
                   : rules_printed_column (position->rule_set, row, colour);

    if (column >= 0)
      board_tile_line (position->rule_set, &board, row, column);
    else
      board_drop_line (&board, row);
  }

  board_pay_floor (position->rule_set, &board);

  return board;
}
