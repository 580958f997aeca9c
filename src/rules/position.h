/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board.h"
#include "rules/discs.h"

typedef enum {
  RULES_PHASE_DEAL,   /* the factories wait to be filled */
  RULES_PHASE_TAKE,   /* `seat` takes tiles */
  RULES_PHASE_TILING, /* `seat` chooses a column for its topmost full line */
  RULES_PHASE_OVER,   /* `seat` is RULES_NO_SEAT, and the scores include the bonuses */
  RULES_PHASE_PASS,   /* `seat` sends a colour from the passing factory to a neighbour */
} RulesPhase;

enum {
  RULES_NO_SEAT = -1,
  RULES_OFFER_BITS = 12,
};

#define RULES_EACH_OFFER UINT64_C (0x1001001001001)

/* The whole table, as a value of 200 bytes with no padding: copy it by assignment. Two seats use
 * only the first 136. It holds no seed, so it tells nothing of coming deals.
 */
typedef struct {
  uint64_t offers;  /* bit 12 * colour + source: the source holds the colour */
  RulesDiscs discs; /* none between rounds, or with plain factories */
  RulesTiles sources[RULES_MAX_SOURCES];
  RulesTiles bag;
  RulesTiles lid;
  uint8_t n_seats;
  uint8_t rule_set; /* RulesSet */
  uint8_t phase;    /* RulesPhase */
  uint8_t round;    /* from 1 */
  int8_t first;     /* the seat that started this round */
  int8_t seat;      /* the seat to move */
  int8_t marker;    /* the seat that has taken the marker; RULES_NO_SEAT while in the centre */
  uint8_t unused;
  RulesBoard boards[RULES_MAX_SEATS];
} RulesPosition;

static inline int
rules_position_n_factories (const RulesPosition *position)
{
  return rules_n_factories (position->n_seats);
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

/* Whether a seat is to move. */
static inline bool
rules_position_has_moves (const RulesPosition *position)
{
  return position->phase != RULES_PHASE_DEAL && position->phase != RULES_PHASE_OVER;
}

/* The factory after @factory in the ring, for a @step of 1, or the one before it for -1. */
static inline int
rules_position_neighbour (const RulesPosition *position, int factory, int step)
{
  return rules_ring_neighbour (position->discs, rules_position_n_factories (position), factory,
                               step);
}

/* The factory whose colours wait to be sent, in RULES_PHASE_PASS. */
static inline int
rules_position_passing (const RulesPosition *position)
{
  return rules_discs_find (position->discs, RULES_DISC_PASSING);
}

/* Whether an earlier factory offers the very same takes as @source, so a search may skip it. Once
 * a disc can act, the place in the ring matters too.
 */
static inline bool
rules_position_is_twin (const RulesPosition *position, int source)
{
  bool is_twin = false;

  if (position->discs != 0)
    return false;

  for (int other = 1; other < source; other++)
    is_twin |= position->sources[other] == position->sources[source];

  return is_twin;
}

/* The start of a game, before its first deal. */
void rules_position_init (RulesPosition *position, int n_seats, RulesSet rule_set, int first);

/* Replaces what a source holds. */
void rules_position_set_source (RulesPosition *position, int source, RulesTiles tiles);

/* Moves @count tiles of @colour, which it has, from one source to another. */
void rules_position_shift (RulesPosition *position, int from, int to, int colour, int count);

/* RULES_NO_SEAT while nobody has taken the shield. */
int rules_position_shield_seat (const RulesPosition *position);

bool rules_position_equal (const RulesPosition *a, const RulesPosition *b);

/* How many tiles of @kind there are anywhere: 20 of a colour and one marker, if all is well. */
int rules_position_count_kind (const RulesPosition *position, int kind);
