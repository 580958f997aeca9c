/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/guest/ajul-guest.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_VISITED_SESSION (ajul_visited_session_get_type ())

/* A game that somebody else hosts, to play in or to watch. It is live until it ends or is cut
 * short.
 *
 * Properties:
 *   notice  string: why the game is not simply going on, as plain text; or NULL
 */
G_DECLARE_FINAL_TYPE (AjulVisitedSession, ajul_visited_session, AJUL, VISITED_SESSION, AjulSession)

/* For the @runtime that @guest has joined. If it @is_kept, the finished game goes to the library
 * and the host is told so; otherwise call ajul_guest_finish() once the host's record is safe.
 */
AjulSession *ajul_visited_session_new (AjulGuest *guest, AjulRuntime *runtime, gboolean is_kept);

G_END_DECLS
