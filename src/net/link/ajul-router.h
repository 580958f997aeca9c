/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum {
  AJUL_ROUTER_UNASKED,
  AJUL_ROUTER_ASKING,
  AJUL_ROUTER_OPEN,
  AJUL_ROUTER_ABSENT,
  AJUL_ROUTER_REFUSING,
  AJUL_ROUTER_PRIVATE, /* its own address is not a public one */
} AjulRouterState;

enum { AJUL_ROUTER_ADDRESS_SIZE = 64 };

/* Where the Internet finds a forwarded port. */
typedef struct {
  char address[AJUL_ROUTER_ADDRESS_SIZE];
  guint16 port;
} AjulForward;

/* The local network's router, spoken to in UPnP by miniupnpc. Every call blocks, for seconds. */
typedef struct _AjulRouter AjulRouter;

/* NULL if none answers. */
AjulRouter *ajul_router_find (void);
void ajul_router_free (AjulRouter *self);

/* Has a port lead to this computer's @own_port for @seconds from now: that of @forward, unless it
 * is someone else's. Fills in @forward only for AJUL_ROUTER_OPEN.
 */
AjulRouterState
ajul_router_open (AjulRouter *self, guint16 own_port, guint seconds, AjulForward *forward);

/* Closes @port, if it still leads to this computer's @own_port. */
void ajul_router_close (AjulRouter *self, guint16 own_port, guint16 port);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulRouter, ajul_router_free)

G_END_DECLS
