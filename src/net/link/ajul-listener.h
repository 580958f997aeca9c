/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-link.h"

G_BEGIN_DECLS

enum {
  AJUL_MAX_NEWCOMERS = 64,
  AJUL_NEWCOMER_SECONDS = 10,
};

#define AJUL_TYPE_LISTENER (ajul_listener_get_type ())

/* Accepts connections and shakes hands on them, until it is disposed.
 *
 * Signals:
 *   connected (AjulLink *link)  the handler must keep the link or close it
 */
G_DECLARE_FINAL_TYPE (AjulListener, ajul_listener, AJUL, LISTENER, GObject)

AjulListener *ajul_listener_new (GInetAddress *address,
                                 guint16 port,
                                 GTlsCertificate *certificate,
                                 GError **error);
guint16 ajul_listener_get_port (AjulListener *self);

G_END_DECLS
