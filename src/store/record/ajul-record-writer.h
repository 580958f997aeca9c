/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_WRITE_ALL = 0,
  /* For the wire: no remote seats, and always a seed, since guests refuse a record without one. */
  AJUL_WRITE_FOR_GUESTS = 1 << 0,
} AjulWriteFlags;

/* The comment that disowns such a seed. */
#define AJUL_RECORD_NO_SEED "# This game has no seed; 0 only stands in for one."

/* The record as UTF-8 text (docs/formats.md). */
char *ajul_record_write (const AjulRecord *record, AjulWriteFlags flags);

G_END_DECLS
