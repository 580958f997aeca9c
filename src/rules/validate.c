/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/validate.h"

#include "rules/ending.h"
#include "rules/legal.h"
#include "rules/score.h"

static const RulesPositionCheck valid = { RULES_POSITION_VALID };

static RulesPositionCheck
check_wall_tile (const RulesPosition *position, int seat, int row, int column)
{
  const RulesBoard *board = &position->boards[seat];
  int colour = rules_board_wall_colour (board, row, column);

  if (colour == RULES_NO_TILE)
    return valid;

  for (int other = 0; other < RULES_WALL_SIZE; other++) {
    if (other != column && rules_board_wall_colour (board, row, other) == colour)
      return (RulesPositionCheck){ RULES_POSITION_TWICE_IN_ROW, seat, row, colour };
  }

  if ((rules_wall_info (position->rule_set)->rows[row].suits[colour] >> column & 1) == 0)
    return (RulesPositionCheck){ RULES_POSITION_WRONG_PLACE, seat, row, colour };

  for (int other = 0; other < row; other++) {
    if (rules_board_wall_colour (board, other, column) == colour)
      return (RulesPositionCheck){ RULES_POSITION_TWICE_IN_COLUMN, seat, column, colour };
  }

  return valid;
}

static RulesPositionCheck
check_board (const RulesPosition *position, int seat)
{
  const RulesBoard *board = &position->boards[seat];

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    int colour = rules_board_line_colour (board, row);

    for (int column = 0; column < RULES_WALL_SIZE; column++) {
      RulesPositionCheck check = check_wall_tile (position, seat, row, column);

      if (check.fault != RULES_POSITION_VALID)
        return check;
    }

    if (colour != RULES_NO_TILE && rules_board_row_has (board, row, colour))
      return (RulesPositionCheck){ RULES_POSITION_LINE_ON_WALL, seat, row, colour };
  }

  return valid;
}

static RulesPositionCheck
check_discs (const RulesPosition *position, bool between_rounds)
{
  int passing = rules_position_passing (position);
  int n_shields = 0;

  if (!rules_has_discs (position->rule_set) || between_rounds) {
    if (position->discs != 0)
      return (RulesPositionCheck){ RULES_POSITION_STRAY_DISCS };
  } else if (!rules_discs_are_whole (position->discs, position->n_seats)) {
    return (RulesPositionCheck){ RULES_POSITION_DISC_COUNT, .count = position->n_seats };
  }

  for (int seat = 0; seat < position->n_seats; seat++)
    n_shields += rules_board_has_shield (&position->boards[seat]);

  if (n_shields != (rules_discs_find (position->discs, RULES_DISC_GONE) != 0))
    return (RulesPositionCheck){ RULES_POSITION_SHIELD_COUNT };
  if (passing != 0 && position->sources[passing] == 0)
    return (RulesPositionCheck){ RULES_POSITION_NOTHING_TO_PASS, .index = passing };

  return valid;
}

/* The most tiles that may yet be passed to @factory, for which it must have room. */
static int
count_awaited (const RulesPosition *position, int factory)
{
  int n_factories = rules_position_n_factories (position);

  for (int step = -1; step <= 1; step += 2) {
    int beside = rules_ring_neighbour (position->discs, n_factories, factory, step);
    RulesDisc disc = rules_disc_at (position->discs, beside);

    if (rules_disc_as_dealt (disc) == RULES_DISC_PASS && position->sources[beside] != 0)
      return rules_tiles_total (position->sources[beside]) - (disc == RULES_DISC_PASS);
  }

  return 0;
}

static RulesPositionCheck
check_material (const RulesPosition *position)
{
  int n_factories = rules_position_n_factories (position);
  int markers = rules_position_count_kind (position, RULES_MARKER);

  for (int source = 1; source <= n_factories; source++) {
    int room = rules_factory_capacity (position->discs, n_factories, source)
               - count_awaited (position, source);

    if (position->sources[source] != 0 && rules_tiles_total (position->sources[source]) > room)
      return (RulesPositionCheck){ RULES_POSITION_FACTORY_OVERFULL, .index = source,
                                   .count = room };
  }

  for (int seat = 0; seat < position->n_seats; seat++) {
    RulesPositionCheck check = check_board (position, seat);

    if (check.fault != RULES_POSITION_VALID)
      return check;
  }

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int count = rules_position_count_kind (position, colour);

    if (count != RULES_TILES_PER_COLOUR)
      return (RulesPositionCheck){ RULES_POSITION_TILE_COUNT, .colour = colour, .count = count };
  }

  return markers == 1 ? valid
                      : (RulesPositionCheck){ RULES_POSITION_MARKER_COUNT, .count = markers };
}

static bool
is_scored (const RulesPosition *position)
{
  for (int seat = 0; seat < position->n_seats; seat++) {
    if (position->boards[seat].floor != 0 || rules_board_full_lines (&position->boards[seat]) != 0)
      return false;
  }

  return true;
}

/* Only seats that have had their turn at the tiling can have a full row. */
static bool
has_early_row (const RulesPosition *position)
{
  bool has_tiled = position->phase == RULES_PHASE_TILING;

  for (int i = 0, seat = position->first; i < position->n_seats; i++) {
    if (!has_tiled && rules_full_rows (position->boards[seat].wall) != 0)
      return true;
    if (seat == position->seat)
      has_tiled = false;
    seat = rules_position_next_seat (position, seat);
  }

  return false;
}

static RulesPositionCheck
check_tiling (const RulesPosition *position)
{
  for (int i = 0, seat = position->first;
       rules_chooses_column (position->rule_set) && i < position->n_seats; i++) {
    if (rules_board_full_lines (&position->boards[seat]) != 0) {
      if (seat != position->seat)
        return (RulesPositionCheck){ RULES_POSITION_WRONG_SEAT, seat };
      if (rules_count_moves (position) > 0)
        return valid;
      break;
    }
    seat = rules_position_next_seat (position, seat);
  }

  return (RulesPositionCheck){ RULES_POSITION_UNSCORED };
}

static RulesPositionCheck
check_deal (const RulesPosition *position)
{
  RulesPosition before = *position;

  before.round--;
  if (rules_game_ends (&before))
    return (RulesPositionCheck){ RULES_POSITION_SHOULD_BE_OVER };
  if (position->seat != position->first)
    return (RulesPositionCheck){ RULES_POSITION_WRONG_SEAT, position->first };

  return valid;
}

RulesPositionCheck
rules_position_validate (RulesPosition *position)
{
  bool between_rounds = position->offers == 0 && is_scored (position);
  RulesPositionCheck check = check_discs (position, between_rounds);

  if (check.fault == RULES_POSITION_VALID)
    check = check_material (position);
  if (check.fault != RULES_POSITION_VALID)
    return check;

  if (position->seat == RULES_NO_SEAT) {
    position->phase = RULES_PHASE_OVER;
    return between_rounds && (rules_game_ends (position) || rules_is_stuck (position))
             ? valid
             : (RulesPositionCheck){ RULES_POSITION_NOT_OVER };
  }

  if (between_rounds) {
    position->phase = RULES_PHASE_DEAL;
    return check_deal (position);
  }

  position->phase = position->offers == 0                    ? RULES_PHASE_TILING
                    : rules_position_passing (position) != 0 ? RULES_PHASE_PASS
                                                             : RULES_PHASE_TAKE;
  if (position->phase == RULES_PHASE_TILING)
    check = check_tiling (position);

  if (check.fault == RULES_POSITION_VALID && has_early_row (position))
    check.fault = RULES_POSITION_SHOULD_BE_OVER;

  return check;
}
