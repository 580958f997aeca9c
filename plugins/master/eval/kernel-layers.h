/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The layers, written once for vectors of any size. A kernel defines VECTOR_SIZE and TARGET,
 * includes this file, and supplies the three operations declared below. Lanes are unsigned wherever
 * they are added, so that even an overflow is the same everywhere.
 */

#include <string.h>

#include "eval/kernel.h"

#ifndef VECTOR_SIZE
#define VECTOR_SIZE 16
#endif
#ifndef TARGET
#define TARGET
#endif

#define LAYER static inline __attribute__ ((always_inline)) TARGET
#define UNROLLED _Pragma ("GCC unroll 32")

typedef uint16_t Shorts __attribute__ ((vector_size (VECTOR_SIZE), may_alias));
typedef uint16_t HalfShorts __attribute__ ((vector_size (VECTOR_SIZE / 2), may_alias));
typedef uint32_t Sums __attribute__ ((vector_size (VECTOR_SIZE), may_alias));

enum {
  N_SHORTS = VECTOR_SIZE / 2,
  N_SUMS = VECTOR_SIZE / 4,
  ROUNDING = 1 << (MASTER_WEIGHT_SHIFT - 1),
  PAIRS_PER_MASK = 32,
  N_CHAINS = VECTOR_SIZE / 16, /* of additions that need not wait for each other */
};

/* Multiplies signed lanes, and adds each two neighbouring products. */
LAYER Sums multiply_pairs (Shorts a, Shorts b);

/* Bit i is set if lane i is not 0. No lane has its top bit set. */
LAYER uint32_t find_nonzero (Sums lanes);

/* Replaces negative lanes by 0. */
LAYER Shorts rectify (Shorts lanes);

LAYER void
add_row (Shorts *sums, const int16_t *row, int width)
{
  UNROLLED
  for (int i = 0; i < width / N_SHORTS; i++)
    sums[i] += ((const Shorts *) row)[i];
}

LAYER void
rectify_row (Shorts *activations, const Shorts *sums, int width)
{
  UNROLLED
  for (int i = 0; i < width / N_SHORTS; i++)
    activations[i] = rectify (sums[i]);
}

/* Adds what the two inputs numbered @pair give to a dense layer. */
LAYER void
add_pair (Sums *sums, const void *inputs, size_t pair, const int16_t *weights, int width)
{
  const Shorts *row = (const Shorts *) weights + pair * (size_t) (width / N_SUMS);
  uint32_t both;

  memcpy (&both, (const char *) inputs + pair * sizeof both, sizeof both);

  UNROLLED
  for (int i = 0; i < width / N_SUMS; i++)
    sums[i] += multiply_pairs ((Shorts) ((Sums){ 0 } + both), row[i]);
}

LAYER HalfShorts
narrow (Sums sums)
{
  return __builtin_convertvector((sums + ROUNDING) >> MASTER_WEIGHT_SHIFT, HalfShorts);
}

LAYER void
dense (HalfShorts *outputs, const void *inputs, int n_inputs, const int16_t *weights, int width)
{
  Sums sums[N_CHAINS][MASTER_HIDDEN_WIDTH / N_SUMS] = { 0 };

  /* Broadcasts are cheapest from memory, so the compiler must not keep the inputs in registers. */
  __asm__("" : "+r"(inputs) : : "memory");

  for (int pair = 0; pair < n_inputs / 2; pair += N_CHAINS) {
    UNROLLED
    for (int chain = 0; chain < N_CHAINS; chain++)
      add_pair (sums[chain], inputs, (size_t) pair + (size_t) chain, weights, width);
    /* Nor may it unroll this loop, for which it has too few registers. */
    __asm__("" : "+r"(pair));
  }

  UNROLLED
  for (int i = 0; i < width / N_SUMS; i++) {
    UNROLLED
    for (int chain = 1; chain < N_CHAINS; chain++)
      sums[0][i] += sums[chain][i];
    outputs[i] = narrow (sums[0][i]);
  }
}

LAYER int
dot (const Shorts *inputs, const int16_t *weights, int width)
{
  Sums sums = { 0 };
  uint32_t total = ROUNDING;

  UNROLLED
  for (int i = 0; i < width / N_SHORTS; i++)
    sums += multiply_pairs (inputs[i], ((const Shorts *) weights)[i]);
  for (int i = 0; i < N_SUMS; i++)
    total += sums[i];

  return (int16_t) (total >> MASTER_WEIGHT_SHIFT);
}

LAYER void
add_rows (Shorts *sums, const void *rows, const uint16_t *inputs, int n_inputs, int width)
{
  for (int i = 0; i < n_inputs; i++)
    add_row (sums, (const int16_t *) rows + (size_t) inputs[i] * (size_t) width, width);
}

LAYER void
copy_row (Shorts *to, const Shorts *from, int width)
{
  UNROLLED
  for (int i = 0; i < width / N_SHORTS; i++)
    to[i] = from[i];
}

/* Most units are 0, and their weights need not be read. Lists the pairs that are not. */
LAYER int
list_active_pairs (const Shorts *units, uint8_t pairs[MASTER_TOWER_WIDTH / 2])
{
  int n = 0;

  for (int first = 0; first < MASTER_TOWER_WIDTH / 2; first += PAIRS_PER_MASK) {
    uint32_t active = 0;

    UNROLLED
    for (int i = 0; i < PAIRS_PER_MASK; i += N_SUMS)
      active |= find_nonzero ((Sums) units[(first + i) / N_SUMS]) << i;
    for (; active != 0; active &= active - 1)
      pairs[n++] = (uint8_t) (first + __builtin_ctz (active));
  }

  return n;
}

static TARGET void
tower (const MasterNet *net, const uint16_t *inputs, int n_inputs, MasterPortrait *portrait)
{
  Shorts sums[MASTER_TOWER_WIDTH / N_SHORTS] = { 0 };
  Shorts units[MASTER_TOWER_WIDTH / N_SHORTS];
  uint8_t pairs[MASTER_TOWER_WIDTH / 2];
  int n_pairs;

  add_rows (sums, net->board_rows, inputs, n_inputs, MASTER_TOWER_WIDTH);
  rectify_row (units, sums, MASTER_TOWER_WIDTH);
  n_pairs = list_active_pairs (units, pairs);

  for (int part = 0; part < MASTER_N_PARTS; part++) {
    Sums totals[MASTER_HEAD_WIDTH / N_SUMS] = { 0 };

    for (int i = 0; i < n_pairs; i++)
      add_pair (totals, units, pairs[i], **net->portrait[part], MASTER_HEAD_WIDTH);
    UNROLLED
    for (int i = 0; i < MASTER_HEAD_WIDTH / N_SUMS; i++)
      ((HalfShorts *) portrait->parts[part])[i] = narrow (totals[i]);
  }
}

static TARGET void
heads (const MasterNet *net,
       int which,
       const MasterPortrait *const *portraits,
       int n_seats,
       const MasterTableInputs *inputs,
       int outputs[][MASTER_N_OUTPUTS])
{
  Shorts common[MASTER_HEAD_WIDTH / N_SHORTS] = { 0 };
  Shorts units[RULES_MAX_SEATS][MASTER_HEAD_WIDTH / N_SHORTS];
  Shorts hidden[RULES_MAX_SEATS][MASTER_HIDDEN_WIDTH / N_SHORTS];

  for (int role = 0; role < n_seats; role++)
    add_row (common, portraits[role]->parts[MASTER_PART_SHOWN], MASTER_HEAD_WIDTH);
  add_rows (common, net->table_rows, inputs->common.rows, inputs->common.n_rows, MASTER_HEAD_WIDTH);

  /* Layer by layer, so that no seat waits for what it has just stored. */
  for (int role = 0; role < n_seats; role++) {
    const MasterInputs *own = &inputs->roles[role];
    Shorts sums[MASTER_HEAD_WIDTH / N_SHORTS];

    copy_row (sums, common, MASTER_HEAD_WIDTH);
    add_row (sums, portraits[role]->parts[MASTER_PART_OWN], MASTER_HEAD_WIDTH);
    add_rows (sums, net->table_rows, own->rows, own->n_rows, MASTER_HEAD_WIDTH);
    rectify_row (units[role], sums, MASTER_HEAD_WIDTH);
  }

  for (int role = 0; role < n_seats; role++)
    dense ((HalfShorts *) hidden[role], units[role], MASTER_HEAD_WIDTH, **net->hidden[which],
           MASTER_HIDDEN_WIDTH);

  for (int role = 0; role < n_seats; role++) {
    add_row (hidden[role], net->hidden_biases[which], MASTER_HIDDEN_WIDTH);
    rectify_row (hidden[role], hidden[role], MASTER_HIDDEN_WIDTH);
    UNROLLED
    for (int i = 0; i < MASTER_N_OUTPUTS; i++)
      outputs[role][i] = dot (hidden[role], net->outputs[which][i], MASTER_HIDDEN_WIDTH);
  }
}

static TARGET void
policy (const MasterNet *net, const MasterMenu *menu, int *ratings)
{
  const MasterTake *take = menu->takes;

  for (const MasterOffer *offer = menu->offers; offer < menu->offers + menu->n_offers; offer++) {
    Shorts shared[MASTER_POLICY_WIDTH / N_SHORTS] = { 0 };

    add_rows (shared, net->take_rows, offer->rows, offer->n_rows, MASTER_POLICY_WIDTH);

    for (int i = 0; i < offer->n_takes; i++, take++) {
      Shorts sums[MASTER_POLICY_WIDTH / N_SHORTS];

      copy_row (sums, shared, MASTER_POLICY_WIDTH);
      add_rows (sums, net->take_rows, take->rows, MASTER_INPUTS_PER_TAKE, MASTER_POLICY_WIDTH);
      rectify_row (sums, sums, MASTER_POLICY_WIDTH);
      *ratings++ = dot (sums, net->rating, MASTER_POLICY_WIDTH);
    }
  }
}
