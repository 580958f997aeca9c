/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "net/guest/ajul-mirror.h"
#include "net/link/ajul-invitation.h"
#include "net/wire/ajul-wire-company.h"

G_BEGIN_DECLS

enum { AJUL_RECONNECT_MINUTES = 30 };

#define AJUL_TYPE_GUEST (ajul_guest_get_type ())

/* Sits or watches in a network game, and keeps a runtime here that mirrors it. It reconnects by
 * itself. Disposing that runtime leaves the game.
 *
 * Signals:
 *   joined (AjulRuntime *runtime)  once, with the game so far. The handler must keep it.
 *   next (AjulRuntime *runtime)    likewise, for each later game at a table where it stays
 *   heard (AjulCompanyMessage *message)
 *   changed ()                     in what the getters below say
 *   ended (GError *error)          nothing more will happen. The error is NULL after a whole game.
 */
G_DECLARE_FINAL_TYPE (AjulGuest, ajul_guest, AJUL, GUEST, GObject)

/* @player plays the seat; NULL watches. The seat belongs to @name on this account. */
AjulGuest *ajul_guest_new (const char *name, AjulActor *player);

/* Shows the others @alias in place of the name. */
void ajul_guest_set_alias (AjulGuest *self, const char *alias);

/* Call one of these, once. Knocking asks a game on the local network for its host's approval. */
void ajul_guest_join (AjulGuest *self, const AjulInvitation *invitation);
void ajul_guest_knock (AjulGuest *self, const char *const *hosts, guint16 port);

/* Once it has joined: asks to hear the company, from a host that has any, and says if it @stays. */
void ajul_guest_attend (AjulGuest *self, gboolean stays);

/* It is lost unless the host is connected and knows of such messages. */
void ajul_guest_tell (AjulGuest *self, const AjulCompanyMessage *message);

/* The record is safe here, so the host need not wait. "ended" follows, unless both of them stay. */
void ajul_guest_finish (AjulGuest *self);

/* Stays no longer. TRUE if it has finished, and "ended" follows or has come. */
gboolean ajul_guest_part (AjulGuest *self);

/* The code to compare with the host's screen, while a knock waits for approval; otherwise NULL. */
const char *ajul_guest_get_check_code (AjulGuest *self);

/* While it is not connected: how the relay failed at the last try, as an interned string; or NULL.
 */
const char *ajul_guest_get_obstacle (AjulGuest *self);

gboolean ajul_guest_is_connected (AjulGuest *self);
gboolean ajul_guest_has_ended (AjulGuest *self);

/* That of the latest game; NULL until it has joined. */
AjulMirror *ajul_guest_get_mirror (AjulGuest *self);

/* Whether it and its host both stay after the game. */
gboolean ajul_guest_is_staying (AjulGuest *self);

/* The name of whoever is logged in, as a first guess. */
const char *ajul_guest_guess_name (void);

G_END_DECLS
