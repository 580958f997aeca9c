/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define VECTOR_SIZE 32
#define TARGET __attribute__ ((target ("avx2")))
#include "eval/kernel-layers.h"

LAYER Sums
multiply_pairs (Shorts a, Shorts b)
{
  return (Sums) _mm256_madd_epi16 ((__m256i) a, (__m256i) b);
}

LAYER uint32_t
find_nonzero (Sums lanes)
{
  return (uint32_t) _mm256_movemask_ps ((__m256) -lanes);
}

LAYER Shorts
rectify (Shorts lanes)
{
  return (Shorts) _mm256_max_epi16 ((__m256i) lanes, _mm256_setzero_si256 ());
}

const MasterKernel master_kernel_avx2 = { "AVX2", tower, heads, policy };

#endif
