/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdint.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). Any state is a good seed. Deals depend on it, so its
 * output may never change.
 */
typedef struct {
  uint64_t state;
} RulesRandom;

/* A one-to-one scramble, in which each bit of @value changes half the bits of the result. */
static inline uint64_t
rules_random_mix (uint64_t value)
{
  value = (value ^ value >> 30) * UINT64_C (0xbf58476d1ce4e5b9);
  value = (value ^ value >> 27) * UINT64_C (0x94d049bb133111eb);

  return value ^ value >> 31;
}

static inline uint64_t
rules_random_next (RulesRandom *random)
{
  random->state += UINT64_C (0x9e3779b97f4a7c15);

  return rules_random_mix (random->state);
}

/* A number from 0 to @bound - 1, with a bias of at most @bound in 2^32. */
static inline uint32_t
rules_random_below (RulesRandom *random, uint32_t bound)
{
  return (uint32_t) ((rules_random_next (random) >> 32) * bound >> 32);
}

/* A number in [0, 1). */
static inline double
rules_random_unit (RulesRandom *random)
{
  return (double) (rules_random_next (random) >> 11) * 0x1p-53;
}
