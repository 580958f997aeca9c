/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define VECTOR_SIZE 64
#define TARGET __attribute__ ((target ("avx512bw")))
#include "eval/kernel-layers.h"

LAYER Sums
multiply_pairs (Shorts a, Shorts b)
{
  return (Sums) _mm512_madd_epi16 ((__m512i) a, (__m512i) b);
}

LAYER uint32_t
find_nonzero (Sums lanes)
{
  return _mm512_test_epi32_mask ((__m512i) lanes, (__m512i) lanes);
}

LAYER Shorts
rectify (Shorts lanes)
{
  return (Shorts) _mm512_max_epi16 ((__m512i) lanes, _mm512_setzero_si512 ());
}

const MasterKernel master_kernel_avx512 = { "AVX-512", tower, heads, policy };

#endif
