/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/net.h"

/* The net's arithmetic for one instruction set. Every array is aligned to 64 bytes. */
typedef struct {
  const char *name;

  void (*tower) (const MasterNet *net,
                 const uint16_t *inputs,
                 int n_inputs,
                 MasterPortrait *portrait);

  /* @portraits and @outputs are by role. */
  void (*heads) (const MasterNet *net,
                 int which,
                 const MasterPortrait *const *portraits,
                 int n_seats,
                 const MasterTableInputs *inputs,
                 int outputs[][MASTER_N_OUTPUTS]);

  /* Rates each take of @menu, without the tastes. */
  void (*policy) (const MasterNet *net, const MasterMenu *menu, int *ratings);
} MasterKernel;

enum { MASTER_MAX_KERNELS = 3 };

extern const MasterKernel master_kernel_avx512;
extern const MasterKernel master_kernel_avx2;
extern const MasterKernel master_kernel_neon;
extern const MasterKernel master_kernel_portable;

/* Lists the kernels that this processor can run, fastest first, and returns their number. */
int master_list_kernels (const MasterKernel *kernels[MASTER_MAX_KERNELS]);
