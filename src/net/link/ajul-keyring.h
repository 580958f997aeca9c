/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The private folder that holds what must stay out of records: the keys of hosted tables and the
 * tokens of seats. What nobody has touched for AJUL_KEYRING_DAYS is deleted.
 */

enum { AJUL_KEYRING_DAYS = 90 };

/* The file for @label, which may be any text. */
char *ajul_keyring_locate (const char *label, const char *suffix);

/* Makes the folder and clears out old files. It blocks. */
gboolean ajul_keyring_prepare (GError **error);

/* Replaces a file with @text, or deletes it for NULL: in order, and off the calling thread. */
void ajul_keyring_store (const char *path, const char *text);

/* Blocks until all is stored. Fails if anything failed since the last call. */
gboolean ajul_keyring_flush (GError **error);

G_END_DECLS
