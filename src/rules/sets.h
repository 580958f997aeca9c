/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/tiles.h"

/* Which rules are played: a row of rules_sets. Code asks that row, and never which one it is.
 * The numbers are also those of AjulWall, the wire and the settings, so new ones go last.
 */
typedef enum {
  RULES_SET_COLOURED,
  RULES_SET_GREY,
  RULES_N_SETS,
} RulesSet;

/* What is played unless a record, a command or a person says otherwise. */
#define RULES_DEFAULT_SET RULES_SET_COLOURED

/* All that differs between rule sets, but for their translated words. */
typedef struct {
  const char *name;    /* of the wall, in the notation */
  const char *alias;   /* a spelling that is read but never written, or NULL */
  bool chooses_column; /* or else each tile goes where its colour is printed */
  uint8_t printed[RULES_WALL_SIZE][RULES_N_COLOURS]; /* the column, from 1; 0 for nowhere */
  uint8_t floor_costs[RULES_FLOOR_SIZE + 1];         /* of that many tiles together */
  uint8_t row_bonus;
  uint8_t column_bonus;
  uint8_t colour_bonus;
} RulesSetInfo;

extern const RulesSetInfo rules_sets[RULES_N_SETS];

static inline bool
rules_chooses_column (RulesSet rule_set)
{
  return rules_sets[rule_set].chooses_column;
}

/* What the first @count places of a floor cost together. */
static inline int
rules_floor_cost (RulesSet rule_set, int count)
{
  return rules_sets[rule_set].floor_costs[count];
}

/* Where @row has @colour printed, or -1. */
static inline int
rules_printed_column (RulesSet rule_set, int row, int colour)
{
  return rules_sets[rule_set].printed[row][colour] - 1;
}

/* RULES_NO_TILE for a blank place. */
int rules_printed_colour (RulesSet rule_set, int row, int column);
