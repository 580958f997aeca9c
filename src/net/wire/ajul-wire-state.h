/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-snapshot.h"

G_BEGIN_DECLS

enum {
  AJUL_WIRE_CLASSIC = 1, /* the version of the first release */
  AJUL_WIRE_VERSION = 2,
  AJUL_STATE_MAX_SIZE = 1024,
  /* Fifty rounds of a deal, 40 takes, 3 passes and 20 placements stay below this. */
  AJUL_MAX_STEPS = 4096,
};

/* All that a guest is told of one step of a game (docs/wire-format.md). */
typedef struct {
  guint step; /* the depth of the snapshot's node */
  AjulSnapshot snapshot;
  guint32 time_left_ms[RULES_MAX_SEATS]; /* 0 without a clock */
} AjulState;

/* The oldest version that can tell of @snapshot. */
guint ajul_wire_version_for (const AjulSnapshot *snapshot);

/* Writes that version. */
void ajul_state_write (const AjulState *self, GByteArray *bytes);

/* Takes only the one encoding that each version has for a valid position, and skips any additions.
 * Whether the state follows from the one before it is for the caller to check.
 */
gboolean ajul_state_read (AjulState *self, const guint8 *data, gsize size);

/* Whether a guest could tell @a from @b. */
gboolean ajul_state_same_snapshot (const AjulSnapshot *a, const AjulSnapshot *b);

G_END_DECLS
