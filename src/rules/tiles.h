/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Seats, colours, lines, rows and columns count from 0. Source 0 is the centre. */
enum {
  RULES_MIN_SEATS = 2,
  RULES_MAX_SEATS = 4,
  RULES_N_COLOURS = 5,
  RULES_MARKER = RULES_N_COLOURS, /* the sixth kind of tile */
  RULES_N_KINDS = 6,
  RULES_NO_TILE = -1,
  RULES_TILES_PER_COLOUR = 20,
  RULES_N_TILES = RULES_N_COLOURS * RULES_TILES_PER_COLOUR + 1,
  RULES_CENTRE = 0,
  RULES_MAX_FACTORIES = 2 * RULES_MAX_SEATS + 1,
  RULES_MAX_SOURCES = RULES_MAX_FACTORIES + 1,
  RULES_FACTORY_SIZE = 4,
  RULES_N_LINES = 5,
  RULES_FLOOR = RULES_N_LINES, /* the sixth destination */
  RULES_N_DESTINATIONS = 6,
  RULES_WALL_SIZE = 5,
  RULES_N_CELLS = RULES_WALL_SIZE * RULES_WALL_SIZE,
  RULES_FLOOR_SIZE = 7,
  RULES_LAST_ROUND = 50,
};

static inline int
rules_n_factories (int n_seats)
{
  return 2 * n_seats + 1;
}

/* A heap of tiles: one six-bit count for each colour, so that heaps add and subtract as numbers. */
typedef uint32_t RulesTiles;

enum {
  RULES_LANE_BITS = 6,
  RULES_LANE_MASK = 63,
  RULES_EACH_LANE = 0x1041041, /* the lowest bit of every lane */
};

#define RULES_LANE_UNIT(lane) ((lane) < 5 ? 1U << RULES_LANE_BITS * (lane) : 0)

/* The lowest bit of a colour's or a line's lane, or 0 for RULES_FLOOR. Baseline x86-64 multiplies
 * by it faster than it shifts by a variable.
 */
static inline uint32_t
rules_lane_unit (int lane)
{
  static const uint32_t units[RULES_N_DESTINATIONS] = { 1, 1 << 6, 1 << 12, 1 << 18, 1 << 24, 0 };

  return units[lane];
}

static inline RulesTiles
rules_tiles_of (int colour, int count)
{
  return (RulesTiles) count << (RULES_LANE_BITS * colour);
}

static inline int
rules_tiles_count (RulesTiles tiles, int colour)
{
  return (int) (tiles >> (RULES_LANE_BITS * colour) & RULES_LANE_MASK);
}

static inline int
rules_tiles_total (RulesTiles tiles)
{
  int total = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    total += rules_tiles_count (tiles, colour);

  return total;
}

/* The lowest bit of each lane that is not 0. No count may exceed 32. */
static inline RulesTiles
rules_tiles_colours (RulesTiles tiles)
{
  return (tiles + 31U * RULES_EACH_LANE) >> 5 & RULES_EACH_LANE;
}
