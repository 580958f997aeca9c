/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Both texts are translated and plain, never markup. */
typedef struct {
  RulesMove move;
  char *description; /* the move in words, for a screen reader */
  char *reason;      /* what it completes, denies or forces onto a floor */
} AjulHint;

void ajul_hint_free (AjulHint *self);

/* Finds a strong move within a second for the current node of @record, where a seat must be to
 * move. It keeps no pointer to @record. ajul_work_finish() gives the AjulHint. Cancel it when the
 * position changes.
 */
void ajul_coach_hint_async (AjulCoach *self,
                            const AjulRecord *record,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulHint, ajul_hint_free)

G_END_DECLS
