/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A host is an IP address or a name. An endpoint is "HOST:PORT", with brackets around IPv6. */

/* Whether @text, which may be NULL, can stand in an invitation as a host. */
gboolean ajul_address_is_host (const char *text);

/* Whether @host is an address of @family that means the same all over the Internet. */
gboolean ajul_address_is_public (const char *host, GSocketFamily family);

/* Adds this computer's addresses at which a socket that is bound to @bound can be reached, for as
 * long as @hosts has fewer than @max strings.
 */
void ajul_address_list_own (GInetAddress *bound, GPtrArray *hosts, guint max);

/* Every address: one socket for both versions of IP, where the system has that. */
GInetAddress *ajul_address_new_any (void);

char *ajul_endpoint_new (const char *host, guint16 port);

/* The endpoint in @text, which may be NULL; or NULL. With a @usual_port of 0 it must have a port.
 */
char *ajul_endpoint_parse (const char *text, guint16 usual_port);

void ajul_endpoint_connect_async (const char *endpoint,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
GSocketConnection *ajul_endpoint_connect_finish (GObject *source, GAsyncResult *result);

#define AJUL_HOST_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-.:_"

G_END_DECLS
