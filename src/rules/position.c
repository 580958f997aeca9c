/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/position.h"

#include <string.h>

_Static_assert(sizeof (RulesPosition) == 200, "positions are compared as bytes: no padding");

void
rules_position_init (RulesPosition *position, int n_seats, RulesSet rule_set, int first)
{
  *position = (RulesPosition){
    .bag = RULES_TILES_PER_COLOUR * RULES_EACH_LANE,
    .n_seats = (uint8_t) n_seats,
    .rule_set = (uint8_t) rule_set,
    .phase = RULES_PHASE_DEAL,
    .round = 1,
    .first = (int8_t) first,
    .seat = (int8_t) first,
    .marker = RULES_NO_SEAT,
  };

  for (int seat = 0; seat < n_seats; seat++)
    rules_board_init (&position->boards[seat]);
}

void
rules_position_set_source (RulesPosition *position, int source, RulesTiles tiles)
{
  position->sources[source] = tiles;
  position->offers &= ~(RULES_EACH_OFFER << source);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    uint64_t present = rules_tiles_count (tiles, colour) > 0;

    position->offers |= present << (RULES_OFFER_BITS * colour + source);
  }
}

void
rules_position_shift (RulesPosition *position, int from, int to, int colour, int count)
{
  uint64_t offer = UINT64_C (1) << (RULES_OFFER_BITS * colour);

  position->sources[from] -= rules_tiles_of (colour, count);
  position->sources[to] += rules_tiles_of (colour, count);
  position->offers |= offer << to;
  position->offers &= ~((rules_tiles_count (position->sources[from], colour) == 0) * offer << from);
}

int
rules_position_shield_seat (const RulesPosition *position)
{
  for (int seat = 0; seat < position->n_seats; seat++) {
    if (rules_board_has_shield (&position->boards[seat]))
      return seat;
  }

  return RULES_NO_SEAT;
}

bool
rules_position_equal (const RulesPosition *a, const RulesPosition *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static int
count_on_board (const RulesBoard *board, int kind)
{
  int count = 0;

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    if (rules_board_line_colour (board, row) == kind)
      count += rules_board_line_count (board, row);
    for (int column = 0; column < RULES_WALL_SIZE; column++)
      count += rules_board_wall_colour (board, row, column) == kind;
  }

  for (int i = 0; i < RULES_FLOOR_SIZE; i++)
    count += rules_board_floor_tile (board, i) == kind;

  return count + (rules_board_shield_tile (board) == kind);
}

int
rules_position_count_kind (const RulesPosition *position, int kind)
{
  int count = 0;

  for (int seat = 0; seat < position->n_seats; seat++)
    count += count_on_board (&position->boards[seat], kind);

  if (kind == RULES_MARKER)
    return count + (position->marker == RULES_NO_SEAT);

  for (int source = 0; source < RULES_MAX_SOURCES; source++)
    count += rules_tiles_count (position->sources[source], kind);

  return count + rules_tiles_count (position->bag, kind) + rules_tiles_count (position->lid, kind);
}
