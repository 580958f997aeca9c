/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

/* Becomes the engine of @manifest, in its folder and with the environment as it is. It returns only
 * if that fails, with an error that names the cause.
 */
void ajul_command_exec (const AjulManifest *manifest, GError **error);

G_END_DECLS
