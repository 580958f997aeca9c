/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/legal.h"

static unsigned
tiling_columns (const RulesPosition *position)
{
  const RulesBoard *board = &position->boards[position->seat];
  int row = rules_tiling_row (position);

  return rules_free_columns (position->rule_set, board, row, rules_board_line_colour (board, row));
}

static RulesMoveFault
check_placement (const RulesPosition *position, int row, int column)
{
  const RulesBoard *board = &position->boards[position->seat];

  if (position->phase != RULES_PHASE_TILING)
    return RULES_MOVE_TAKE_DUE;
  if (row != rules_tiling_row (position))
    return RULES_MOVE_WRONG_ROW;
  if (board->wall & rules_cell_bit (row, column))
    return RULES_MOVE_PLACE_TAKEN;
  if (tiling_columns (position) >> column & 1)
    return RULES_MOVE_LEGAL;

  int printed = rules_printed_colour (position->rule_set, row, column);

  return printed == RULES_NO_TILE || printed == rules_board_line_colour (board, row)
           ? RULES_MOVE_COLUMN_HAS_COLOUR
           : RULES_MOVE_PRINTED_OTHER;
}

static RulesMoveFault
check_pass (const RulesPosition *position, int colour, int factory)
{
  int from = rules_position_passing (position);

  if (position->phase != RULES_PHASE_PASS)
    return position->phase == RULES_PHASE_TILING ? RULES_MOVE_PLACEMENT_DUE
                                                 : RULES_MOVE_NOTHING_TO_PASS;
  if (rules_tiles_count (position->sources[from], colour) == 0)
    return RULES_MOVE_NO_COLOUR;
  if (factory != rules_position_neighbour (position, from, -1)
      && factory != rules_position_neighbour (position, from, 1))
    return RULES_MOVE_NO_NEIGHBOUR;

  return RULES_MOVE_LEGAL;
}

static RulesMoveFault
check_take (const RulesPosition *position, int source, int colour, int line)
{
  const RulesBoard *board = &position->boards[position->seat];

  if (position->phase != RULES_PHASE_TAKE)
    return RULES_MOVE_PLACEMENT_DUE;
  if (source > rules_position_n_factories (position))
    return RULES_MOVE_NO_FACTORY;
  if (position->sources[source] == 0)
    return RULES_MOVE_SOURCE_EMPTY;
  if (rules_tiles_count (position->sources[source], colour) == 0)
    return RULES_MOVE_NO_COLOUR;
  if (rules_board_destinations (board, colour) >> line & 1)
    return RULES_MOVE_LEGAL;
  if (rules_board_row_has (board, line, colour))
    return RULES_MOVE_ROW_HAS_COLOUR;
  if (rules_board_line_count (board, line) > line)
    return RULES_MOVE_LINE_FULL;

  return RULES_MOVE_LINE_OTHER;
}

RulesMoveFault
rules_check_move (const RulesPosition *position, unsigned move)
{
  RulesMove packed = (RulesMove) move;

  if (!rules_move_is_well_formed (move))
    return RULES_MOVE_MALFORMED;
  if (position->phase == RULES_PHASE_OVER)
    return RULES_MOVE_GAME_OVER;
  if (position->phase == RULES_PHASE_DEAL)
    return RULES_MOVE_DEAL_DUE;
  if (rules_move_is_pass (packed))
    return check_pass (position, rules_move_colour (packed), rules_move_factory (packed));
  if (position->phase == RULES_PHASE_PASS)
    return RULES_MOVE_PASS_DUE;
  if (rules_move_is_placement (packed))
    return check_placement (position, rules_move_row (packed), rules_move_column (packed));

  return check_take (position, rules_move_source (packed), rules_move_colour (packed),
                     rules_move_destination (packed));
}

static int
list_passes (const RulesPosition *position, RulesMove *moves)
{
  int from = rules_position_passing (position);
  int before = rules_position_neighbour (position, from, -1);
  int after = rules_position_neighbour (position, from, 1);
  int n = 0;

  for (uint64_t held = position->offers >> from & RULES_EACH_OFFER; held != 0; held &= held - 1) {
    int colour = __builtin_ctzll (held) / RULES_OFFER_BITS;

    moves[n++] = rules_move_pass (colour, before < after ? before : after);
    moves[n++] = rules_move_pass (colour, before < after ? after : before);
  }

  return n;
}

int
rules_list_moves (const RulesPosition *position, RulesMove moves[RULES_MAX_MOVES])
{
  int n = 0;

  if (position->phase == RULES_PHASE_PASS) {
    n = list_passes (position, moves);
  } else if (position->phase == RULES_PHASE_TILING) {
    for (unsigned columns = tiling_columns (position); columns != 0; columns &= columns - 1)
      moves[n++] = rules_move_place (rules_tiling_row (position), __builtin_ctz (columns));
  } else if (position->phase == RULES_PHASE_TAKE) {
    const RulesBoard *board = &position->boards[position->seat];

    for (int source = 0; source <= rules_position_n_factories (position); source++) {
      for (uint64_t held = position->offers >> source & RULES_EACH_OFFER; held != 0;
           held &= held - 1) {
        int colour = __builtin_ctzll (held) / RULES_OFFER_BITS;

        for (unsigned open = rules_board_destinations (board, colour); open != 0; open &= open - 1)
          moves[n++] = rules_move_take (source, colour, __builtin_ctz (open));
      }
    }
  }

  return n;
}

int
rules_count_moves (const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n = 0;

  if (position->phase != RULES_PHASE_TAKE)
    return rules_list_moves (position, moves);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    n +=
      __builtin_popcount (rules_position_sources_of (position, colour))
      * __builtin_popcount (rules_board_destinations (&position->boards[position->seat], colour));

  return n;
}

uint32_t
rules_move_spoils (const RulesPosition *position, RulesMove move)
{
  const RulesBoard *board = &position->boards[position->seat];
  RulesBoard tiled = *board;

  if (!rules_move_is_placement (move))
    return 0;

  rules_board_set_wall (&tiled, rules_move_row (move), rules_move_column (move),
                        rules_board_line_colour (board, rules_move_row (move)));

  return rules_spoilt_places (position->rule_set, &tiled)
         & ~rules_spoilt_places (position->rule_set, board);
}
