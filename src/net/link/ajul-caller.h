/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/link/ajul-invitation.h"
#include "net/link/ajul-link.h"
#include "net/wire/ajul-wire.h"

G_BEGIN_DECLS

enum {
  AJUL_CALLER_SECONDS = 10,
  AJUL_KNOCK_SECONDS = 120,
};

#define AJUL_TYPE_CALLER (ajul_caller_get_type ())

/* Someone at the host's door who has not yet shown the invitation's secret. Disposing hangs up.
 *
 * Signals:
 *   knocking ()  ajul_caller_is_knocking() may have changed
 *   admitted (AjulGuestMessage *hello)  it knows the secret: steal its link or refuse it
 *   gone ()
 */
G_DECLARE_FINAL_TYPE (AjulCaller, ajul_caller, AJUL, CALLER, GObject)

/* @invitation must outlive its link. */
AjulCaller *ajul_caller_new (AjulLink *link, const AjulInvitation *invitation);

AjulLink *ajul_caller_steal_link (AjulCaller *self);
void ajul_caller_refuse (AjulCaller *self, AjulRefusal refusal);

/* A caller that knocks has no invitation, shows a check code and waits for an answer. The name is
 * plain text, and NULL if it gave none. */
gboolean ajul_caller_is_knocking (AjulCaller *self);
const char *ajul_caller_get_name (AjulCaller *self);
const char *ajul_caller_get_code (AjulCaller *self);
gboolean ajul_caller_get_watch (AjulCaller *self);

/* Hands over the secret, or declines. Does nothing unless it is still knocking. */
void ajul_caller_answer (AjulCaller *self, gboolean approved);

G_END_DECLS
