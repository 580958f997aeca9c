/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-router.h"

G_BEGIN_DECLS

enum { AJUL_LEASE_SECONDS = 600 };

/* A port that the router lends. Workers ask for it, and ask again ten times in each term, whatever
 * the last answer was. Freeing the lease gives the port back.
 */
typedef struct _AjulLease AjulLease;

/* Asks that @port, or else another, lead to @own_port, for @seconds at a time. @changed is called
 * with @owner when a getter has news.
 */
AjulLease *
ajul_lease_new (guint16 own_port, guint16 port, guint seconds, GHookFunc changed, gpointer owner);
void ajul_lease_free (AjulLease *self);

AjulRouterState ajul_lease_get_state (AjulLease *self);

/* While the state is AJUL_ROUTER_OPEN. */
const AjulForward *ajul_lease_get_forward (AjulLease *self);

/* Before exiting: blocks until the ports of freed leases are given back, or for a few seconds. */
void ajul_lease_flush (void);

G_END_DECLS
