/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-profile.h"

G_BEGIN_DECLS

#define AJUL_TYPE_ENGINE_PLAYER (ajul_engine_player_get_type ())

/* The asking side of the engine protocol: a process as an AjulPlayer, and as an AjulAnalyst if it
 * says that it analyses. Its calls block, and distrust all that they read.
 */
GType ajul_engine_player_get_type (void);

/* Starts ajul-helper with @arguments and greets it. After a fault, a question starts it again.
 * It has the formats @assumed, where its greeting names none.
 */
AjulPlayer *ajul_engine_new (const char *label,
                             const char *const *arguments,
                             AjulFormats assumed,
                             GCancellable *cancellable,
                             GError **error);

gboolean
ajul_engine_set_option (AjulPlayer *player, const char *key, const char *value, GError **error);

/* The next question is waited for until the monotonic time @cutoff, no less and no more. */
void ajul_engine_set_cutoff (AjulPlayer *player, gint64 cutoff);

G_END_DECLS
