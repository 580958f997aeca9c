/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/net.h"

/* The net's arithmetic for one instruction set. Every array is aligned to 64 bytes. */
typedef struct {
  const char *name;

  /* Fills @share with what a board adds to the head in @role, and returns its worth alone. */
  int (*tower) (const MasterNet *net,
                int role,
                const uint16_t *inputs,
                int n_inputs,
                int16_t share[MASTER_HEAD_WIDTH]);

  void (*head) (const MasterNet *net,
                int head,
                const int16_t *const *shares,
                int n_shares,
                const uint16_t *inputs,
                int n_inputs,
                int16_t outputs[MASTER_OUTPUT_WIDTH]);
} MasterKernel;

enum { MASTER_MAX_KERNELS = 3 };

extern const MasterKernel master_kernel_avx512;
extern const MasterKernel master_kernel_avx2;
extern const MasterKernel master_kernel_neon;
extern const MasterKernel master_kernel_portable;

/* Lists the kernels that this processor can run, fastest first, and returns their number. */
int master_list_kernels (const MasterKernel *kernels[MASTER_MAX_KERNELS]);
