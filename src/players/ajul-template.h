/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Writes a working plugin named @id into a new folder of that name in the working directory.
 * @language is "c", "engine" or "python".
 */
gboolean ajul_template_write (const char *id, const char *language, GError **error);

G_END_DECLS
