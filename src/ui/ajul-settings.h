/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The settings, by the schema that came with this very program, installed anywhere or not at all.
 */
GSettings *ajul_settings_new (GError **error);

G_END_DECLS
