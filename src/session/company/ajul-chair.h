/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CHAIR (ajul_chair_get_type ())

/* Presides over the company of a hosted table, from game to game: passes on the chat, puts requests
 * to the people, and carries out those that they accept.
 *
 * Signals:
 *   rematch ()  is agreed
 */
G_DECLARE_FINAL_TYPE (AjulChair, ajul_chair, AJUL, CHAIR, GObject)

AjulChair *ajul_chair_new (AjulHost *host, AjulSession *session);

/* That of the game which the host has now, with the same company. It is not referenced: dispose the
 * chair with its last session.
 */
void ajul_chair_set_session (AjulChair *self, AjulSession *session);
AjulSession *ajul_chair_get_session (AjulChair *self);

G_END_DECLS
