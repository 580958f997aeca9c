/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/kernel.h"

int
master_list_kernels (const MasterKernel *kernels[MASTER_MAX_KERNELS])
{
  int n = 0;

#if defined(__x86_64__)
  if (__builtin_cpu_supports ("avx512bw"))
    kernels[n++] = &master_kernel_avx512;
  if (__builtin_cpu_supports ("avx2"))
    kernels[n++] = &master_kernel_avx2;
#elif defined(__AARCH64EL__)
  kernels[n++] = &master_kernel_neon;
#endif
  kernels[n++] = &master_kernel_portable;

  return n;
}
