/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-invitation.h"

G_BEGIN_DECLS

/* The few words of Magic Wormhole's transit relay. It joins two connections that bring one token
 * from different sides, drops any others that wait with it, and from then on only copies bytes.
 */

typedef enum {
  AJUL_RELAY_SIDE_HOST = 1,
  AJUL_RELAY_SIDE_GUEST,
} AjulRelaySide;

/* The endpoint of a relay as a person gives it, or NULL. */
char *ajul_relay_parse (const char *text);

/* Waits on @connection, a new one to a relay, for the other side of the table of @invitation. */
void ajul_relay_meet_async (GSocketConnection *connection,
                            const AjulInvitation *invitation,
                            AjulRelaySide side,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* Whether they have met. If not, @garbled tells an answer that no relay gives from none at all. */
gboolean ajul_relay_meet_finish (GAsyncResult *result, gboolean *garbled);

G_END_DECLS
