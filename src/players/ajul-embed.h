/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

/* Loads anyone's plugin in C or Python into this process, whose environment it changes for that.
 * So it is only for a program that runs this one player, before any thread is started.
 */
AjulPlayer *ajul_embed_plugin (const AjulManifest *manifest, GError **error);

G_END_DECLS
