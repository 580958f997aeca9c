/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net-test.h"

G_BEGIN_DECLS

/* Each fuzz target has these two, for libFuzzer or for fuzz-main.c. */
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* Sound inputs to start from, as GBytes. */
GPtrArray *fuzz_list_seeds (void);

G_END_DECLS
