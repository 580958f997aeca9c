/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-player-info.h"

G_BEGIN_DECLS

/* For the catalogue, on its main context. */

AjulPlayerInfo *ajul_player_info_new (AjulManifest *manifest, gboolean enabled);

/* Takes what a scan has found. The player stays usable until it is tried again. */
void ajul_player_info_update (AjulPlayerInfo *self, AjulManifest *manifest, gboolean enabled);

/* Loads the player on a thread, if it is switched on, to learn its options or its error. */
void ajul_player_info_try_async (AjulPlayerInfo *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Whether it has been tried, or is being tried, as it now is on the disk. */
gboolean ajul_player_info_is_tried (AjulPlayerInfo *self);

G_END_DECLS
