/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_WRITE_ALL = 0,
  /* For a reader who must not learn the coming deals. */
  AJUL_WRITE_NO_SEED = 1 << 0,
} AjulWriteFlags;

/* The record as UTF-8 text (docs/formats.md). */
char *ajul_record_write (const AjulRecord *record, AjulWriteFlags flags);

G_END_DECLS
