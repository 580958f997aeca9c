/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/guest/ajul-guest.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_VISIT_IS_KEPT = 1 << 0, /* a finished game goes to the library, and the host is told so */
  AJUL_VISIT_STAYS = 1 << 1,   /* requests can be answered at any time, and a rematch may follow */
} AjulVisitFlags;

#define AJUL_TYPE_VISITED_SESSION (ajul_visited_session_get_type ())

/* A game that somebody else hosts, to play in or to watch. It is live until it ends or is cut
 * short.
 *
 * Properties:
 *   notice  string: why the game is not simply going on, as plain text; or NULL
 */
G_DECLARE_FINAL_TYPE (AjulVisitedSession, ajul_visited_session, AJUL, VISITED_SESSION, AjulSession)

/* For the @runtime that @guest has joined. */
AjulSession *
ajul_visited_session_new (AjulGuest *guest, AjulRuntime *runtime, AjulVisitFlags flags);

/* The host's own record; NULL until the game has ended. */
const AjulRecord *ajul_visited_session_get_whole (AjulVisitedSession *self);

/* Unless the visit is kept, call it once that record is safe. */
void ajul_visited_session_finish (AjulVisitedSession *self);

G_END_DECLS
