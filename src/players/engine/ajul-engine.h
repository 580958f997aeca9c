/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-profile.h"

G_BEGIN_DECLS

/* The asking side of the engine protocol. Its calls block, and distrust all that they read. */
typedef struct _AjulEngine AjulEngine;

/* @arguments are those of ajul-helper. */
AjulEngine *ajul_engine_new (const char *label, const char *const *arguments);
void ajul_engine_free (AjulEngine *self);

/* Starts the process and greets it. A question does this by itself after a fault. */
gboolean ajul_engine_start (AjulEngine *self, GCancellable *cancellable, GError **error);

/* An option that is accepted is set again at each start. */
gboolean
ajul_engine_set_option (AjulEngine *self, const char *key, const char *value, GError **error);

/* What it declared at the last start. */
const AjulProfile *ajul_engine_get_profile (AjulEngine *self);
gboolean ajul_engine_can_analyse (AjulEngine *self);

/* As the methods of AjulPlayer and AjulAnalyst, whose callers check that the answer is legal. */
AjulMove ajul_engine_choose_move (AjulEngine *self,
                                  const AjulPosition *position,
                                  AjulSearch *search,
                                  GError **error);
AjulAnalysis *ajul_engine_analyse (AjulEngine *self,
                                   const AjulPosition *position,
                                   const AjulMove *moves,
                                   gsize n_moves,
                                   guint n_lines,
                                   AjulSearch *search,
                                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulEngine, ajul_engine_free)

G_END_DECLS
