/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The private folder that holds what must stay out of records: the keys of hosted games and the
 * tokens of seats. Those that nobody has touched for AJUL_KEYRING_DAYS are deleted, and nothing
 * else is.
 */

#define AJUL_KEYRING_FOLDER "network"
#define AJUL_KEYRING_KEYS_SUFFIX ".keys"
#define AJUL_KEYRING_TOKEN_SUFFIX ".token"

enum { AJUL_KEYRING_DAYS = 90 };

/* The file for @label, which may be any text. */
char *ajul_keyring_locate (const char *label, const char *suffix);

/* Makes the folder and clears out old keys and tokens. It blocks. */
gboolean ajul_keyring_prepare (GError **error);

/* Replaces a file with @text, or deletes it for NULL, on the disk queue. */
void ajul_keyring_store (const char *path, const char *text);

/* Waits until all is stored. ajul_work_succeeded() fails if anything did since the last call. */
void ajul_keyring_flush_async (GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

G_END_DECLS
