/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-invitation.h"
#include "net/link/ajul-listener.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_RELAY_UNUSED,
  AJUL_RELAY_CHECKING,
  AJUL_RELAY_WORKING,
  AJUL_RELAY_DOWN,
  AJUL_RELAY_SILENT,
  AJUL_RELAY_GARBLING,
} AjulRelayState;

/* A host's presence at a relay. It always keeps one connection waiting there, and hands each that
 * meets a guest to the listener. A relay says nothing to one who waits, so the outpost also calls
 * in as a guest now and then: that proves the whole way, and replaces the waiting connection
 * before a router on the way forgets it.
 */
typedef struct _AjulOutpost AjulOutpost;

/* Uses the relay of @invitation. @changed is called with @owner when the state changes. */
AjulOutpost *ajul_outpost_new (const AjulInvitation *invitation,
                               AjulListener *listener,
                               GHookFunc changed,
                               gpointer owner);
void ajul_outpost_free (AjulOutpost *self);

AjulRelayState ajul_outpost_get_state (AjulOutpost *self);

G_END_DECLS
