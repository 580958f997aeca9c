/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/kernel.h"

#ifdef __AARCH64EL__

#include <arm_neon.h>

#include "eval/kernel-layers.h"

LAYER Sums
multiply_pairs (Shorts a, Shorts b)
{
  int32x4_t low = vmull_s16 (vget_low_s16 ((int16x8_t) a), vget_low_s16 ((int16x8_t) b));

  return (Sums) vpaddq_s32 (low, vmull_high_s16 ((int16x8_t) a, (int16x8_t) b));
}

LAYER uint32_t
find_nonzero (Sums lanes)
{
  const uint32x4_t bits = { 1, 2, 4, 8 };

  return vaddvq_u32 (vtstq_u32 ((uint32x4_t) lanes, (uint32x4_t) lanes) & bits);
}

LAYER Shorts
rectify (Shorts lanes)
{
  return (Shorts) vmaxq_s16 ((int16x8_t) lanes, vdupq_n_s16 (0));
}

const MasterKernel master_kernel_neon = { "NEON", tower, heads, policy };

#endif
