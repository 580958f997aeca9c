/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-link.h"

G_BEGIN_DECLS

enum {
  AJUL_MAX_NEWCOMERS = 64,
  AJUL_NEWCOMER_SECONDS = 10,
};

/* Accepts connections and shakes hands on them. */
typedef struct _AjulListener AjulListener;

/* It must keep @link or close it. */
typedef void (*AjulConnectedFunc) (gpointer owner, AjulLink *link);

AjulListener *
ajul_listener_new (GTlsCertificate *certificate, AjulConnectedFunc connected, gpointer owner);
void ajul_listener_free (AjulListener *self);

/* Returns the port, which is any free one for a @port of 0; or 0 with an error. */
guint16
ajul_listener_bind (AjulListener *self, GInetAddress *address, guint16 port, GError **error);

/* Treats @connection, which came by another way, as one that it has accepted. */
void ajul_listener_take (AjulListener *self, GSocketConnection *connection);

G_END_DECLS
