/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/sets.h"

const RulesSetInfo rules_sets[RULES_N_SETS] = {
  [RULES_SET_COLOURED] = {
    .name = "coloured",
    .alias = "colored",
    .printed = { { 1, 2, 3, 4, 5 },
                 { 2, 3, 4, 5, 1 },
                 { 3, 4, 5, 1, 2 },
                 { 4, 5, 1, 2, 3 },
                 { 5, 1, 2, 3, 4 } },
    .floor_costs = { 0, 1, 2, 4, 6, 8, 11, 14 },
    .row_bonus = 2,
    .column_bonus = 7,
    .colour_bonus = 10,
  },
  [RULES_SET_GREY] = {
    .name = "grey",
    .alias = "gray",
    .chooses_column = true,
    .floor_costs = { 0, 1, 2, 4, 6, 8, 11, 14 },
    .row_bonus = 2,
    .column_bonus = 7,
    .colour_bonus = 10,
  },
};

int
rules_printed_colour (RulesSet rule_set, int row, int column)
{
  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    if (rules_printed_column (rule_set, row, colour) == column)
      return colour;
  }

  return RULES_NO_TILE;
}
