/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_HOSTED_SESSION (ajul_hosted_session_get_type ())

/* A game that guests join over the network. In fairness to them there is no undo and no help until
 * it is finished. It is live while it is open. Open it before it starts, for a lobby. Its
 * rematch takes over the host by starting.
 *
 * Properties, each a sentence of plain text or NULL:
 *   notice   why it is not open
 *   warning  why it could not be resumed
 */
G_DECLARE_FINAL_TYPE (AjulHostedSession, ajul_hosted_session, AJUL, HOSTED_SESSION, AjulSession)

/* Takes @record and @keys. If it starts before it is opened, it opens then, unless the keys are
 * suspended.
 */
AjulSession *
ajul_hosted_session_new (AjulRecord *record, AjulHostKeys *keys, AjulCatalogue *catalogue);

/* NULL until it is opened or started. */
AjulHost *ajul_hosted_session_get_host (AjulHostedSession *self);

/* Listens, and stores the keys: see ajul_hosted_keys_assign(). */
gboolean ajul_hosted_session_open (AjulHostedSession *self, GError **error);

/* Opens it in mid-game. A game with a clock stays paused. */
void ajul_hosted_session_reopen (AjulHostedSession *self);

/* Stores the keys anew, for a rematch that a terminal saves in @path. */
void ajul_hosted_session_move_keys (AjulHostedSession *self, const char *path);

/* Whether it is not known yet if "warning" will be set. */
gboolean ajul_hosted_session_is_storing (AjulHostedSession *self);

G_END_DECLS
