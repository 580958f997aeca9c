/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host-keys.h"
#include "net/link/ajul-lease.h"
#include "net/link/ajul-outpost.h"

G_BEGIN_DECLS

/* Who can come to a table. */
typedef enum {
  AJUL_REACH_COMPUTER,
  AJUL_REACH_NETWORK,
  AJUL_REACH_UNKNOWN, /* the router or the relay has yet to answer */
  AJUL_REACH_PORT,    /* anyone, if the host has seen to it that its port is open */
  AJUL_REACH_ANYWHERE,
} AjulReach;

#define AJUL_TYPE_ROUTES (ajul_routes_get_type ())

/* The ways to an open table: this computer's addresses, a port on the router, and a relay. It keeps
 * up those that the keys ask for, and writes them into the invitation. Disposing ends them.
 *
 * Signals:
 *   changed ()  in the invitation, or in a state
 */
G_DECLARE_FINAL_TYPE (AjulRoutes, ajul_routes, AJUL, ROUTES, GObject)

/* @keys and @listener must last until it is disposed. @invitation has no routes yet. */
AjulRoutes *
ajul_routes_new (AjulHostKeys *keys, AjulListener *listener, const AjulInvitation *invitation);

/* It stays at one place, while its routes change. */
const AjulInvitation *ajul_routes_get_invitation (AjulRoutes *self);

/* These change the keys, and store them. @relay is an endpoint, or NULL for none. */
void ajul_routes_set_internet (AjulRoutes *self, gboolean internet);
void ajul_routes_set_relay (AjulRoutes *self, const char *relay);

AjulReach ajul_routes_get_reach (AjulRoutes *self);
AjulRouterState ajul_routes_get_router_state (AjulRoutes *self);
AjulRelayState ajul_routes_get_relay_state (AjulRoutes *self);

/* Whether the invitation still waits for the router's address, and should not be sent yet. */
gboolean ajul_routes_is_pending (AjulRoutes *self);

G_END_DECLS
