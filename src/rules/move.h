/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/tiles.h"

/* A take (source, colour, destination), a placement (row, column) or a pass (colour, factory).
 * Bits 0-2 hold the destination or column, 3-5 the colour or row, 6-9 the source or factory and
 * 10-12 the type, so that no move is 0.
 */
typedef uint16_t RulesMove;

enum {
  RULES_NO_MOVE = 0,
  RULES_TAKE_BIT = 1 << 10,
  RULES_PLACEMENT_BIT = 1 << 11,
  RULES_PASS_BIT = 1 << 12,
  RULES_MAX_MOVES = RULES_MAX_SOURCES * RULES_N_COLOURS * RULES_N_DESTINATIONS,
};

static inline RulesMove
rules_move_take (int source, int colour, int destination)
{
  return (RulesMove) (RULES_TAKE_BIT | source << 6 | colour << 3 | destination);
}

static inline RulesMove
rules_move_place (int row, int column)
{
  return (RulesMove) (RULES_PLACEMENT_BIT | row << 3 | column);
}

static inline RulesMove
rules_move_pass (int colour, int factory)
{
  return (RulesMove) (RULES_PASS_BIT | factory << 6 | colour << 3);
}

static inline bool
rules_move_is_take (RulesMove move)
{
  return (move & RULES_TAKE_BIT) != 0;
}

static inline bool
rules_move_is_pass (RulesMove move)
{
  return (move & RULES_PASS_BIT) != 0;
}

static inline bool
rules_move_is_placement (RulesMove move)
{
  return (move & RULES_PLACEMENT_BIT) != 0;
}

static inline int
rules_move_source (RulesMove move)
{
  return move >> 6 & 15;
}

/* Where a pass sends its colour. */
static inline int
rules_move_factory (RulesMove move)
{
  return move >> 6 & 15;
}

static inline int
rules_move_colour (RulesMove move)
{
  return move >> 3 & 7;
}

/* A pattern line, or RULES_FLOOR. */
static inline int
rules_move_destination (RulesMove move)
{
  return move & 7;
}

static inline int
rules_move_row (RulesMove move)
{
  return move >> 3 & 7;
}

static inline int
rules_move_column (RulesMove move)
{
  return move & 7;
}

/* Whether a number from outside is a move at all, on some table. */
static inline bool
rules_move_is_well_formed (unsigned number)
{
  RulesMove move = (RulesMove) number;

  if (number == rules_move_place (rules_move_row (move), rules_move_column (move)))
    return rules_move_row (move) < RULES_WALL_SIZE && rules_move_column (move) < RULES_WALL_SIZE;

  if (number == rules_move_pass (rules_move_colour (move), rules_move_factory (move)))
    return rules_move_colour (move) < RULES_N_COLOURS && rules_move_factory (move) != RULES_CENTRE
           && rules_move_factory (move) <= RULES_MAX_FACTORIES;

  return number >> 10 == 1 && rules_move_source (move) < RULES_MAX_SOURCES
         && rules_move_colour (move) < RULES_N_COLOURS
         && rules_move_destination (move) < RULES_N_DESTINATIONS;
}
