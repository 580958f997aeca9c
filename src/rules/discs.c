/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/discs.h"

static int
step_round (int n_factories, int factory, int step)
{
  factory += step;

  return factory > n_factories ? 1 : factory < 1 ? n_factories : factory;
}

int
rules_ring_neighbour (RulesDiscs discs, int n_factories, int factory, int step)
{
  int next = step_round (n_factories, factory, step);

  return rules_disc_at (discs, next) == RULES_DISC_GONE ? step_round (n_factories, next, step)
                                                        : next;
}

int
rules_factory_capacity (RulesDiscs discs, int n_factories, int factory)
{
  RulesDisc disc = rules_disc_at (discs, factory);
  int capacity = RULES_FACTORY_SIZE;

  if (disc == RULES_DISC_GONE)
    return 0;
  if (disc == RULES_DISC_PASSING)
    return RULES_FACTORY_SIZE - 1;

  capacity += disc == RULES_DISC_EXTRA ? 1 : rules_magnet_colour (disc) != RULES_NO_TILE ? 2 : 0;
  for (int step = -1; step <= 1; step += 2) {
    RulesDisc beside =
      rules_disc_at (discs, rules_ring_neighbour (discs, n_factories, factory, step));

    if (rules_disc_as_dealt (beside) == RULES_DISC_PASS)
      capacity += RULES_FACTORY_SIZE - 1;
  }

  return capacity;
}

bool
rules_discs_are_whole (RulesDiscs discs, int n_seats)
{
  unsigned seen = 0;

  if (rules_disc_at (discs, RULES_CENTRE) != RULES_DISC_NONE
      || discs >> (RULES_DISC_BITS * (rules_n_factories (n_seats) + 1)) != 0)
    return false;

  for (; discs != 0; discs >>= RULES_DISC_BITS) {
    RulesDisc disc = rules_disc_as_dealt (rules_disc_at (discs, 0));

    if (disc == RULES_DISC_NONE)
      continue;
    if (disc > RULES_N_DISCS || seen >> disc & 1)
      return false;
    seen |= 1U << disc;
  }

  return __builtin_popcount (seen) == n_seats;
}

/* Removes one of the first @length four-bit items of @list, chosen by a 32-bit @fraction. */
static inline int
take_item (uint64_t *list, int length, uint64_t fraction)
{
  int shift = RULES_DISC_BITS * (int) (fraction * (unsigned) length >> 32);
  uint64_t below = (UINT64_C (1) << shift) - 1;
  int item = (int) (*list >> shift & 15);

  *list = (*list & below) | (*list >> RULES_DISC_BITS & ~below);

  return item;
}

RulesDiscs
rules_discs_draw (int n_seats, RulesRandom *random)
{
  uint64_t spare_discs = UINT64_C (0x987654321);
  uint64_t bare_factories = UINT64_C (0x987654321);
  RulesDiscs discs = 0;

  for (int i = 0; i < n_seats; i++) {
    uint64_t bits = rules_random_next (random);
    int disc = take_item (&spare_discs, RULES_N_DISCS - i, bits >> 32);
    int factory = take_item (&bare_factories, rules_n_factories (n_seats) - i, bits & UINT32_MAX);

    discs |= (RulesDiscs) disc << (RULES_DISC_BITS * factory);
  }

  return discs;
}
