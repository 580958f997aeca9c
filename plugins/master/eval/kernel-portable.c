/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/kernel-layers.h"

LAYER Sums
multiply_pairs (Shorts a, Shorts b)
{
  typedef int32_t Signed __attribute__ ((vector_size (VECTOR_SIZE)));
  Signed low = ((Signed) ((Sums) a << 16) >> 16) * ((Signed) ((Sums) b << 16) >> 16);
  Signed high = ((Signed) a >> 16) * ((Signed) b >> 16);

  return (Sums) low + (Sums) high;
}

LAYER uint32_t
find_nonzero (Sums lanes)
{
  uint32_t bits = 0;

  for (int i = 0; i < N_SUMS; i++)
    bits |= (uint32_t) (lanes[i] != 0) << i;

  return bits;
}

LAYER Shorts
rectify (Shorts lanes)
{
  return lanes & (Shorts) (lanes <= INT16_MAX);
}

const MasterKernel master_kernel_portable = { "portable", tower, heads, policy };
