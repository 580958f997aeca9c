/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/sets.h"

enum { o = RULES_NO_TILE, A, B, C, D, E };

/* clang-format off */
#define FIND(k, a, b, c, d, e) \
  ((a) == (k) ? 0 : (b) == (k) ? 1 : (c) == (k) ? 2 : (d) == (k) ? 3 : (e) == (k) ? 4 : -1)
#define SUIT(k, place) ((place) == (k) || (place) == o)
#define SUITS(k, a, b, c, d, e) \
  (SUIT (k, a) | SUIT (k, b) << 1 | SUIT (k, c) << 2 | SUIT (k, d) << 3 | SUIT (k, e) << 4)
#define BY_COLOUR(f, ...) \
  { f (A, __VA_ARGS__), f (B, __VA_ARGS__), f (C, __VA_ARGS__), f (D, __VA_ARGS__), \
    f (E, __VA_ARGS__) }

/* A row as it is printed, with `o` for a blank place. */
#define ROW(...) { { __VA_ARGS__ }, BY_COLOUR (FIND, __VA_ARGS__), BY_COLOUR (SUITS, __VA_ARGS__) }

const RulesWallInfo rules_walls[RULES_N_WALLS] = {
  [RULES_WALL_COLOURED] = {
    .name = "coloured",
    .alias = "colored",
    .is_classic = true,
    .rows = { ROW (A, B, C, D, E),
              ROW (E, A, B, C, D),
              ROW (D, E, A, B, C),
              ROW (C, D, E, A, B),
              ROW (B, C, D, E, A) },
    .floor_costs = { 0, 1, 2, 4, 6, 8, 11, 14 },
    .row_bonus = 2,
    .column_bonus = 7,
    .colour_bonus = 10,
  },
  [RULES_WALL_GREY] = {
    .name = "grey",
    .alias = "gray",
    .is_classic = true,
    .chooses_column = true,
    .rows = { ROW (o, o, o, o, o),
              ROW (o, o, o, o, o),
              ROW (o, o, o, o, o),
              ROW (o, o, o, o, o),
              ROW (o, o, o, o, o) },
    .floor_costs = { 0, 1, 2, 4, 6, 8, 11, 14 },
    .row_bonus = 2,
    .column_bonus = 7,
    .colour_bonus = 10,
  },
  [RULES_WALL_CRYSTAL_1] = {
    .name = "crystal-1",
    .chooses_column = true,
    .doubles = true,
    .rows = { ROW (o, o, o, D, o),
              ROW (E, o, o, o, o),
              ROW (o, o, B, o, o),
              ROW (o, o, o, o, A),
              ROW (o, C, o, o, o) },
    .floor_costs = { 0, 1, 1, 2, 4, 5, 7, 10 },
    .row_bonus = 2,
    .column_bonus = 7,
    .colour_bonus = 10,
  },
  [RULES_WALL_CRYSTAL_2] = {
    .name = "crystal-2",
    .chooses_column = true,
    .rows = { ROW (o, o, o, o, o),
              ROW (o, A, o, C, o),
              ROW (o, o, E, o, o),
              ROW (o, D, o, B, o),
              ROW (o, o, o, o, o) },
    .floor_costs = { 0, 1, 1, 2, 4, 5, 7, 10 },
    .row_bonus = 3,
    .column_bonus = 10,
    .colour_bonus = 12,
  },
};
/* clang-format on */

bool
rules_wall_has_prints (RulesSet rule_set)
{
  for (int cell = 0; cell < RULES_N_CELLS; cell++) {
    if (rules_printed_colour (rule_set, cell / RULES_WALL_SIZE, cell % RULES_WALL_SIZE)
        != RULES_NO_TILE)
      return true;
  }

  return false;
}
