/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-routes.h"
#include "net/link/ajul-caller.h"

G_BEGIN_DECLS

enum {
  AJUL_MAX_CALLERS = 128,
  AJUL_MAX_KNOCKS = 4,
  AJUL_KNOCK_INTERVAL_SECONDS = 5,
  AJUL_KNOCK_BURST = 8,
};

/* Listens for a host, and keeps out all who have neither the invitation nor the host's approval. */
typedef struct _AjulDoor AjulDoor;

/* It must steal the link of @caller, or refuse it. */
typedef void (*AjulAdmitFunc) (gpointer owner, const AjulGuestMessage *hello, AjulCaller *caller);

/* Keeps each AjulCaller that is knocking in @knocks. Only a listed game can be knocked at.
 * Guests who speak less than @version are refused. @keys must outlive it.
 */
AjulDoor *ajul_door_new (AjulHostKeys *keys,
                         guint version,
                         GListStore *knocks,
                         AjulAdmitFunc admit,
                         gpointer owner,
                         GError **error);
void ajul_door_free (AjulDoor *self);

AjulRoutes *ajul_door_get_routes (AjulDoor *self);

G_END_DECLS
