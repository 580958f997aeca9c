/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

/* Loads a plugin into this process with libpeas, for good, and makes an instance of its player. Any
 * thread may call it.
 */
AjulPlayer *ajul_loader_create_player (const AjulManifest *manifest, GError **error);

G_END_DECLS
