/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stddef.h>
#include <stdint.h>

/* libFuzzer's entry point. It aborts if the input shows a fault. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* A sound input for fuzz-quick.c to damage, to be freed with g_free(). */
char *fuzz_make_sample (uint64_t seed);
