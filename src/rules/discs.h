/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/random.h"
#include "rules/tiles.h"

/* What lies on a special factory. The numbers are also those of AjulDisc and the wire. */
typedef enum {
  RULES_DISC_NONE,
  RULES_DISC_EXTRA,
  RULES_DISC_MAGNET, /* for colour A; those for the other colours follow */
  RULES_DISC_KEEP = RULES_DISC_MAGNET + RULES_N_COLOURS,
  RULES_DISC_PASS,
  RULES_DISC_SHIELD,
  RULES_DISC_PASSING, /* the pass disc, while its colours wait to be sent */
  RULES_DISC_GONE,    /* the shield has been taken, and its factory has left the ring */
  RULES_N_DISC_CODES,
  RULES_N_DISCS = RULES_DISC_SHIELD, /* those that a deal can have, from 1 */
} RulesDisc;

/* The discs of a table: four bits for each source, of which the centre never has one. */
typedef uint64_t RulesDiscs;

enum {
  RULES_DISC_BITS = 4,
  /* Its four tiles, one from each side if it is a magnet, and three that were passed to it. */
  RULES_MAX_FACTORY_TILES = RULES_FACTORY_SIZE + 2 + RULES_FACTORY_SIZE - 1,
};

static inline RulesDisc
rules_disc_at (RulesDiscs discs, int source)
{
  return (RulesDisc) (discs >> (RULES_DISC_BITS * source) & 15);
}

static inline RulesDiscs
rules_discs_with (RulesDiscs discs, int source, RulesDisc disc)
{
  return discs ^ (RulesDiscs) (rules_disc_at (discs, source) ^ disc) << (RULES_DISC_BITS * source);
}

/* The first factory that has @disc, or 0. */
static inline int
rules_discs_find (RulesDiscs discs, RulesDisc disc)
{
  const RulesDiscs each_factory = UINT64_C (0x1111111110);
  RulesDiscs differs = discs ^ disc * each_factory;
  RulesDiscs same = ~(differs | differs >> 1 | differs >> 2 | differs >> 3) & each_factory;

  return same != 0 ? __builtin_ctzll (same) / RULES_DISC_BITS : 0;
}

/* The colour that @disc attracts, or RULES_NO_TILE. */
static inline int
rules_magnet_colour (RulesDisc disc)
{
  return disc >= RULES_DISC_MAGNET && disc < RULES_DISC_KEEP ? (int) disc - RULES_DISC_MAGNET
                                                             : RULES_NO_TILE;
}

/* The disc as it was dealt, whatever has become of it since. */
static inline RulesDisc
rules_disc_as_dealt (RulesDisc disc)
{
  return disc == RULES_DISC_PASSING ? RULES_DISC_PASS
         : disc == RULES_DISC_GONE  ? RULES_DISC_SHIELD
                                    : disc;
}

/* The next factory round the ring from @factory, for a @step of 1, or the one before it for -1. */
int rules_ring_neighbour (RulesDiscs discs, int n_factories, int factory, int step);

/* The most tiles that @factory can come to hold. */
int rules_factory_capacity (RulesDiscs discs, int n_factories, int factory);

/* Whether these are @n_seats different discs, all on the factories of such a table. */
bool rules_discs_are_whole (RulesDiscs discs, int n_seats);

/* Draws the discs of a round. Deals depend on it, so what it gives may never change. */
RulesDiscs rules_discs_draw (int n_seats, RulesRandom *random);
