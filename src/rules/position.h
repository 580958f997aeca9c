/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board.h"
#include "rules/sets.h"

typedef enum {
  RULES_PHASE_DEAL,   /* the factories wait to be filled */
  RULES_PHASE_TAKE,   /* `seat` takes tiles */
  RULES_PHASE_TILING, /* `seat` chooses a column for its topmost full line */
  RULES_PHASE_OVER,   /* `seat` is RULES_NO_SEAT, and the scores include the bonuses */
} RulesPhase;

enum {
  RULES_NO_SEAT = -1,
  RULES_OFFER_BITS = 12,
};

#define RULES_EACH_OFFER UINT64_C (0x1001001001001)

/* The whole table, as a value of 192 bytes with no padding: copy it by assignment. Two seats use
 * only the first 128. It holds no seed, so it tells nothing of coming deals.
 */
typedef struct {
  uint64_t offers; /* bit 12 * colour + source: the source holds the colour */
  RulesTiles sources[RULES_MAX_SOURCES];
  RulesTiles bag;
  RulesTiles lid;
  uint8_t n_seats;
  uint8_t rule_set; /* RulesSet */
  uint8_t phase;    /* RulesPhase */
  uint8_t round;    /* from 1 */
  int8_t first;     /* the seat that started this round */
  int8_t seat;      /* the seat to move */
  int8_t marker;    /* the seat whose floor holds the marker; RULES_NO_SEAT while in the centre */
  uint8_t unused;
  RulesBoard boards[RULES_MAX_SEATS];
} RulesPosition;

static inline int
rules_position_n_factories (const RulesPosition *position)
{
  return 2 * position->n_seats + 1;
}

/* Bit s is set for each source that holds @colour. */
static inline unsigned
rules_position_sources_of (const RulesPosition *position, int colour)
{
  return (unsigned) (position->offers >> (RULES_OFFER_BITS * colour))
         & ((1U << RULES_MAX_SOURCES) - 1);
}

static inline int
rules_position_next_seat (const RulesPosition *position, int seat)
{
  return seat + 1 == position->n_seats ? 0 : seat + 1;
}

/* The start of a game, before its first deal. */
void rules_position_init (RulesPosition *position, int n_seats, RulesSet rule_set, int first);

/* Replaces what a source holds. */
void rules_position_set_source (RulesPosition *position, int source, RulesTiles tiles);

bool rules_position_equal (const RulesPosition *a, const RulesPosition *b);

/* How many tiles of @kind there are anywhere: 20 of a colour and one marker, if all is well. */
int rules_position_count_kind (const RulesPosition *position, int kind);
