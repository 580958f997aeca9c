/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-invitation.h"
#include "net/link/ajul-link.h"

G_BEGIN_DECLS

/* Tries all the routes of @invitation together, and keeps the first that shows its certificate.
 * Unless @pinned, any certificate will do, and the caller must have it vouched for.
 */
void ajul_dial_async (const AjulInvitation *invitation,
                      gboolean pinned,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);

/* The caller must keep the link or close it. If there is a relay, the error tells how it failed. */
AjulLink *ajul_dial_finish (GAsyncResult *result, GError **error);

G_END_DECLS
