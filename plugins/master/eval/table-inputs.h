/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/board-inputs.h"

/* What the net is told of the table: some inputs for all seats alike, and some for each. A seat's
 * "role" is how many turns it is from the seat that takes tiles next.
 */

enum {
  MASTER_N_ROOMS = RULES_N_LINES + 1,
  MASTER_N_DEALT = 12,    /* of a colour in the factories */
  MASTER_N_PILES = 3,     /* sizes of the largest heap of a colour, or of that in the centre */
  MASTER_N_DEMANDS = 4,   /* of the other seats for a colour */
  MASTER_N_SURPLUSES = 6, /* of the tiles on offer over those that a line lacks */
  MASTER_N_TURNS = RULES_MAX_SOURCES * (RULES_N_COLOURS + 1),
};

enum {
  MASTER_IN_CENTRE = 0,
  MASTER_IN_DEALT = MASTER_IN_CENTRE + RULES_N_COLOURS * MASTER_N_COUNTS,
  MASTER_IN_DISC = MASTER_IN_DEALT + RULES_N_COLOURS * MASTER_N_DEALT * MASTER_N_PILES,
  MASTER_IN_TURNS = MASTER_IN_DISC + 3 * (RULES_N_COLOURS + 1),
  MASTER_IN_FLOOR = MASTER_IN_TURNS + RULES_MAX_SEATS * MASTER_N_TURNS,
  MASTER_IN_MARKER = MASTER_IN_FLOOR + MASTER_N_COUNTS * MASTER_N_COUNTS,
  MASTER_IN_ROOM = MASTER_IN_MARKER + 2 * (RULES_MAX_SEATS + 1),
  MASTER_IN_PARTIAL =
    MASTER_IN_ROOM + MASTER_N_COUNTS * MASTER_N_PILES * MASTER_N_ROOMS * MASTER_N_DEMANDS,
  MASTER_IN_SCORE = MASTER_IN_PARTIAL + MASTER_N_PARTIALS * MASTER_N_SURPLUSES * 3 * 2,
  MASTER_N_TABLE_INPUTS = MASTER_IN_SCORE + RULES_MAX_SEATS * MASTER_N_COUNTS,

  MASTER_MAX_TABLE_INPUTS = 2 * RULES_N_COLOURS + 3,
};

typedef struct {
  uint16_t rows[MASTER_MAX_TABLE_INPUTS];
  uint16_t n_rows;
} MasterInputs;

typedef struct {
  MasterInputs common;
  MasterInputs roles[RULES_MAX_SEATS];
} MasterTableInputs;

/* The tiles on offer. */
typedef struct {
  RulesTiles centre;
  RulesTiles dealt;   /* in the factories */
  RulesTiles largest; /* of a colour in one factory, up to MASTER_N_PILES */
  int n_factories;    /* that are not empty */
} MasterSpread;

/* The seat with role 0. */
static inline int
master_next_taker (const RulesPosition *position)
{
  if (!master_takes_are_done (position))
    return __builtin_expect (position->phase == RULES_PHASE_PASS, 0)
             ? rules_position_next_seat (position, position->seat)
             : position->seat;

  return position->marker != RULES_NO_SEAT ? position->marker : position->first;
}

static inline MasterSpread
master_spread_of (const RulesPosition *position)
{
  MasterSpread spread = { .centre = position->sources[RULES_CENTRE] };
  RulesTiles pairs = 0;
  RulesTiles triples = 0;

  for (int source = 1; source <= rules_position_n_factories (position); source++) {
    RulesTiles tiles = position->sources[source];

    spread.dealt += tiles;
    spread.n_factories += tiles != 0;
    pairs |= master_colours_with (tiles, 2);
    triples |= master_colours_with (tiles, 3);
  }
  spread.largest = rules_tiles_colours (spread.dealt) + pairs + triples;

  return spread;
}

static inline int
master_count_colours (RulesTiles tiles)
{
  return rules_tiles_count (rules_tiles_colours (tiles) * RULES_EACH_LANE, RULES_N_COLOURS - 1);
}

/* Tells how many takes are left, below MASTER_N_TURNS. */
static inline int
master_turns_input (int n_factories, RulesTiles centre)
{
  return n_factories * (RULES_N_COLOURS + 1) + master_count_colours (centre);
}

/* @summaries are by role. */
void master_list_table_inputs (const RulesPosition *position,
                               const MasterSummary *const summaries[RULES_MAX_SEATS],
                               MasterTableInputs *inputs);
