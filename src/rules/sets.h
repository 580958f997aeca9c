/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/tiles.h"

/* A row of rules_walls. Code asks that row, and never which one it is. The numbers are also those
 * of AjulWall, the wire and the settings, so new ones go last.
 */
typedef enum {
  RULES_WALL_COLOURED,
  RULES_WALL_GREY,
  RULES_WALL_CRYSTAL_1,
  RULES_WALL_CRYSTAL_2,
  RULES_N_WALLS,
} RulesWall;

/* Which rules are played: a wall and a kind of factories. With plain ones it is the wall's number.
 */
typedef unsigned RulesSet;

enum { RULES_N_SETS = 2 * RULES_N_WALLS };

/* What is played unless a record, a command or a person says otherwise. */
#define RULES_DEFAULT_SET ((RulesSet) RULES_WALL_COLOURED)

typedef struct {
  int8_t printed[RULES_WALL_SIZE];   /* by column: a colour, or RULES_NO_TILE */
  int8_t column_of[RULES_N_COLOURS]; /* where the colour is printed, or -1 */
  uint8_t suits[RULES_N_COLOURS];    /* a bit for each place that is blank or shows the colour */
} RulesWallRow;

/* All that differs between walls, but for their translated words. */
typedef struct {
  const char *name;    /* in the notation */
  const char *alias;   /* a spelling that is read but never written, or NULL */
  bool is_classic;     /* the first release has it */
  bool chooses_column; /* or else each tile goes where its colour is printed */
  bool doubles;        /* a tile on a printed place scores twice */
  RulesWallRow rows[RULES_WALL_SIZE];
  uint8_t floor_costs[RULES_FLOOR_SIZE + 1]; /* of that many tiles together */
  uint8_t row_bonus;
  uint8_t column_bonus;
  uint8_t colour_bonus;
} RulesWallInfo;

extern const RulesWallInfo rules_walls[RULES_N_WALLS];

static inline RulesSet
rules_set_of (RulesWall wall, bool has_discs)
{
  return wall + (has_discs ? RULES_N_WALLS : 0);
}

static inline RulesWall
rules_wall_of (RulesSet rule_set)
{
  return (RulesWall) (rule_set % RULES_N_WALLS);
}

/* Whether its factories are the special ones. */
static inline bool
rules_has_discs (RulesSet rule_set)
{
  return rule_set >= RULES_N_WALLS;
}

static inline const RulesWallInfo *
rules_wall_info (RulesSet rule_set)
{
  return &rules_walls[rules_wall_of (rule_set)];
}

/* Whether the first release can play it, and so its records, plugins and guests. */
static inline bool
rules_is_classic (RulesSet rule_set)
{
  return !rules_has_discs (rule_set) && rules_wall_info (rule_set)->is_classic;
}

static inline bool
rules_chooses_column (RulesSet rule_set)
{
  return rules_wall_info (rule_set)->chooses_column;
}

/* What the first @count places of a floor cost together. */
static inline int
rules_floor_cost (RulesSet rule_set, int count)
{
  return rules_wall_info (rule_set)->floor_costs[count];
}

/* Where @row has @colour printed, or -1. */
static inline int
rules_printed_column (RulesSet rule_set, int row, int colour)
{
  return rules_wall_info (rule_set)->rows[row].column_of[colour];
}

/* RULES_NO_TILE for a blank place. */
static inline int
rules_printed_colour (RulesSet rule_set, int row, int column)
{
  return rules_wall_info (rule_set)->rows[row].printed[column];
}

static inline bool
rules_place_doubles (RulesSet rule_set, int row, int column)
{
  return rules_wall_info (rule_set)->doubles
         && rules_printed_colour (rule_set, row, column) != RULES_NO_TILE;
}

bool rules_wall_has_prints (RulesSet rule_set);
