/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The layers of the net in floating point, forwards and backwards. Every row is aligned, and its
 * width is a constant, so that it can stay in registers.
 */

#include "eval/net.h"

#define LAYER static inline __attribute__ ((always_inline))
#define UNROLLED _Pragma ("GCC unroll 32")

enum {
  LANES = 16,
  BLOCK = MASTER_HEAD_WIDTH, /* as much of a row as the registers hold */
};

typedef float Floats __attribute__ ((vector_size (LANES * sizeof (float)), may_alias));

/* The sums of a layer, and which of them are above 0. The others give no output or gradient. */
typedef struct {
  _Alignas(64) float sums[MASTER_TOWER_WIDTH];
  uint8_t active[MASTER_TOWER_WIDTH];
  int n_active;
} Units;

LAYER void
clear (void *row, int width)
{
  UNROLLED
  for (int i = 0; i < width / LANES; i++)
    ((Floats *) row)[i] = (Floats){ 0 };
}

LAYER void
copy (void *restrict to, const void *restrict from, int width)
{
  UNROLLED
  for (int i = 0; i < width / LANES; i++)
    ((Floats *) to)[i] = ((const Floats *) from)[i];
}

LAYER void
add_scaled (void *restrict sums, const void *restrict row, float factor, int width)
{
  UNROLLED
  for (int i = 0; i < width / LANES; i++)
    ((Floats *) sums)[i] += factor * ((const Floats *) row)[i];
}

/* Clears the places of @row whose @sums are not above 0. The two may be the same. */
LAYER void
gate (float *row, const float *sums, int width)
{
  for (int i = 0; i < width; i++)
    row[i] = sums[i] > 0 ? row[i] : 0;
}

LAYER float
dot (const void *a, const void *b, int width)
{
  Floats sums = *(const Floats *) a * *(const Floats *) b;

  UNROLLED
  for (int i = 1; i < width / LANES; i++)
    sums += ((const Floats *) a)[i] * ((const Floats *) b)[i];

  __auto_type half = __builtin_shufflevector (sums, sums, 0, 1, 2, 3, 4, 5, 6, 7)
                     + __builtin_shufflevector (sums, sums, 8, 9, 10, 11, 12, 13, 14, 15);
  __auto_type quarter = __builtin_shufflevector (half, half, 0, 1, 2, 3)
                        + __builtin_shufflevector (half, half, 4, 5, 6, 7);

  quarter += __builtin_shufflevector (quarter, quarter, 2, 3, 0, 1);

  return quarter[0] + quarter[1];
}

LAYER void
find_active (Units *units, int width)
{
  int n = 0;

  for (int i = 0; i < width; i++) {
    units->active[n] = (uint8_t) i;
    n += units->sums[i] > 0;
  }
  units->n_active = n;
}

/* Adds the rows of the @inputs to @sums. */
LAYER void
rows_forward (float *sums, const void *rows, const uint16_t *inputs, int n_inputs, int width)
{
  const int block = width < BLOCK ? width : BLOCK;

  for (int first = 0; first < width; first += block) {
    Floats total[BLOCK / LANES];

    copy (total, sums + first, block);
    for (int i = 0; i < n_inputs; i++)
      add_scaled (total, (const float *) rows + (ptrdiff_t) inputs[i] * width + first, 1, block);
    copy (sums + first, total, block);
  }
}

LAYER void
rows_backward (void *rows, const float *slopes, const uint16_t *inputs, int n_inputs, int width)
{
  for (int i = 0; i < n_inputs; i++)
    add_scaled ((float *) rows + (ptrdiff_t) inputs[i] * width, slopes, 1, width);
}

/* Adds what the units of @from give to @sums. */
LAYER void
dense_forward (float *sums, const Units *from, const void *weights, int width)
{
  Floats total[BLOCK / LANES];

  copy (total, sums, width);
  for (int i = 0; i < from->n_active; i++) {
    ptrdiff_t unit = from->active[i];

    add_scaled (total, (const float *) weights + unit * width, from->sums[unit], width);
  }
  copy (sums, total, width);
}

/* Turns the @slopes of a layer's sums into those of its weights, and adds those of @from's sums. */
LAYER void
dense_backward (const Units *from,
                float *from_slopes,
                const void *weights,
                void *gradient,
                const float *slopes,
                int width)
{
  Floats held[BLOCK / LANES];

  copy (held, slopes, width);
  for (int i = 0; i < from->n_active; i++) {
    ptrdiff_t unit = from->active[i];

    from_slopes[unit] += dot ((const float *) weights + unit * width, held, width);
    add_scaled ((float *) gradient + unit * width, held, from->sums[unit], width);
  }
}
