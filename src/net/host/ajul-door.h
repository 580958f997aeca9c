/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host-keys.h"
#include "net/link/ajul-caller.h"
#include "net/link/ajul-invitation.h"

G_BEGIN_DECLS

enum {
  AJUL_MAX_CALLERS = 128,
  AJUL_MAX_KNOCKS = 4,
  AJUL_KNOCK_INTERVAL_SECONDS = 5,
  AJUL_KNOCK_BURST = 8,
};

#define AJUL_TYPE_DOOR (ajul_door_get_type ())

/* Listens for a host, and keeps out all who have neither the invitation nor the host's approval.
 *
 * Signals:
 *   admitted (AjulCaller *caller, AjulGuestMessage *hello)  steal its link or refuse it
 */
G_DECLARE_FINAL_TYPE (AjulDoor, ajul_door, AJUL, DOOR, GObject)

/* Keeps each AjulCaller that is knocking in @knocks. Only a listed game can be knocked at. */
AjulDoor *ajul_door_new (const AjulHostKeys *keys, GListStore *knocks, GError **error);

const AjulInvitation *ajul_door_get_invitation (AjulDoor *self);

G_END_DECLS
