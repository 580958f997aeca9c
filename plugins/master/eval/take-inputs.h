/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/table-inputs.h"
#include "rules/move.h"

/* What the net is told of each take, to rate it without playing it. An "offer" is a colour in a
 * source, and its inputs are shared by its takes.
 */

enum {
  MASTER_N_SOURCE_KINDS = 6, /* a factory, the centre without and with the marker, three discs */
  MASTER_N_PHASES = 4,       /* of a round, by the factories that are left */
  MASTER_N_RESTS = 6,        /* of a colour, on offer after the take */
  MASTER_N_SPILLS = 6,       /* the most that a seat may have to drop in one take */
  MASTER_N_STARTS = 16,      /* a line that is not full with what it holds, or the floor */
};

enum {
  MASTER_IN_OFFER = 0,
  MASTER_IN_DENIAL = MASTER_IN_OFFER + MASTER_N_SOURCE_KINDS * MASTER_N_COUNTS * MASTER_N_PHASES,
  MASTER_IN_TURNS_AFTER = MASTER_IN_DENIAL + MASTER_N_ROOMS * 2 * RULES_N_LINES * 4,
  MASTER_IN_THREAT = MASTER_IN_TURNS_AFTER + MASTER_N_TURNS,
  MASTER_IN_LEFTOVER = MASTER_IN_THREAT + MASTER_N_SPILLS * MASTER_N_SPILLS * MASTER_N_PHASES,
  MASTER_IN_FIT = MASTER_IN_LEFTOVER + MASTER_N_COUNTS * MASTER_N_ROOMS * 3 * 2,
  MASTER_IN_SPILL = MASTER_IN_FIT + MASTER_N_STARTS * MASTER_N_COUNTS,
  MASTER_IN_REST = MASTER_IN_SPILL + MASTER_N_COUNTS * 2 * MASTER_N_COUNTS,
  MASTER_IN_EMPTY_LINES = MASTER_IN_REST + MASTER_N_RESTS * MASTER_N_PHASES * RULES_N_LINES,
  MASTER_N_TAKE_INPUTS = MASTER_IN_EMPTY_LINES + MASTER_N_PHASES * MASTER_N_PATTERNS,

  MASTER_MAX_OFFER_INPUTS = 4 + RULES_N_COLOURS - 1,
  MASTER_INPUTS_PER_TAKE = 4,
};

/* The places of a board's tastes, which the tower gives. */
enum {
  MASTER_TASTE_FILL = 0,                                                    /* by line and colour */
  MASTER_TASTE_START = MASTER_TASTE_FILL + RULES_N_CELLS - RULES_N_COLOURS, /* not for line 1 */
  MASTER_TASTE_WISH = MASTER_TASTE_START + RULES_N_CELLS, /* by size of heap and colour */
  MASTER_TASTE_FLOOR = MASTER_TASTE_WISH + MASTER_N_PILES * RULES_N_COLOURS,
  MASTER_TASTE_MARKER,
  MASTER_TASTE_WORTH, /* the points that the board alone is good for */
  MASTER_N_TASTES = 64,
};

typedef struct {
  uint16_t rows[MASTER_MAX_OFFER_INPUTS];
  uint8_t n_rows;
  uint8_t n_takes;
  uint8_t denied;                     /* a taste of each other seat, that counts for the offer */
  uint8_t given[RULES_N_COLOURS - 1]; /* tastes of the next seat, that count against it */
  uint8_t n_given;
  bool takes_marker;
} MasterOffer;

typedef struct {
  uint16_t rows[MASTER_INPUTS_PER_TAKE];
  RulesMove move;
  uint16_t taste; /* of the seat that takes */
} MasterTake;

/* The takes of a position, offer by offer. Of twin factories, only the first is listed. */
typedef struct {
  MasterOffer offers[RULES_MAX_SOURCES * RULES_N_COLOURS];
  MasterTake takes[RULES_MAX_MOVES];
  int n_offers;
  int n_takes;
} MasterMenu;

/* What is on offer, as in RulesPosition, without the later ones of twin factories. */
static inline uint64_t
master_distinct_offers (const RulesPosition *position)
{
  uint64_t offers = position->offers;

  for (int source = 2; source <= rules_position_n_factories (position); source++) {
    if (position->sources[source] != 0)
      offers &= ~(rules_position_is_twin (position, source) * RULES_EACH_OFFER << source);
  }

  return offers;
}

/* The summaries are of the seat that is to take, and of the one after it. */
void master_list_takes (const RulesPosition *position,
                        const MasterSummary *own,
                        const MasterSummary *next,
                        MasterMenu *menu);
