/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-link.h"
#include "net/wire/ajul-secret.h"

G_BEGIN_DECLS

/* Connects to @port at all of @hosts, a moment apart, and keeps the first that shows a certificate
 * with @pin. For NULL any certificate will do, and the caller must have it vouched for.
 */
void ajul_dial_async (const char *const *hosts,
                      guint16 port,
                      const AjulDigest *pin,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);

/* The caller must keep the link or close it. */
AjulLink *ajul_dial_finish (GAsyncResult *result, GError **error);

G_END_DECLS
