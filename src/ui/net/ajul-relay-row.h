/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The entry row in which a host names a relay, and the setting that remembers it. */

#define AJUL_RELAY_KEY "relay"

/* Whether @row is empty or holds a relay; if not, it is marked. @relay, which may be NULL, gets
 * the endpoint, or NULL.
 */
gboolean ajul_relay_row_read (GtkEditable *row, char **relay);

/* Shows whether @row is sound, to the eye and to a screen reader. */
void ajul_entry_row_mark (GtkEditable *row, gboolean is_sound);

G_END_DECLS
