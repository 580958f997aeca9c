/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-manifest.h"
#include "players/ajul-player-error.h"

G_BEGIN_DECLS

/* The adapter that makes a process an AjulPlayer, and an AjulAnalyst if it says that it analyses.
 * Both block until the process is ready.
 */
AjulPlayer *
ajul_engine_player_new_for_command (const char *command, GCancellable *cancellable, GError **error);
AjulPlayer *ajul_engine_player_new_for_plugin (const AjulManifest *manifest,
                                               GCancellable *cancellable,
                                               GError **error);

#define AJUL_TYPE_ENGINE_PLAYER (ajul_engine_player_get_type ())

GType ajul_engine_player_get_type (void);
gboolean ajul_engine_player_set_option (AjulPlayer *player,
                                        const char *key,
                                        const char *value,
                                        GError **error);

G_END_DECLS
