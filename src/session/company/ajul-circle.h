/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host.h"
#include "session/ajul-session.h"
#include "session/company/ajul-poll.h"

G_BEGIN_DECLS

/* The computers around a hosted game, for its chair: who is at each, and who hears whom. Each is a
 * *party*: an AjulVisitor, or NULL for the host's own. It owns nothing.
 */
typedef struct {
  AjulHost *host;
  AjulSession *session; /* of the present game; its company is the host's own party */
  AjulRate seat_rates[RULES_MAX_SEATS];
  AjulRate gallery_rate; /* of all spectators together */
} AjulCircle;

/* Those of its people; none for a spectator or a computer player. */
guint ajul_circle_get_seats (AjulCircle *self, const AjulVisitor *party);
AjulRoll ajul_circle_call_roll (AjulCircle *self);

/* Whether @party is within its rate, against which this counts. */
gboolean ajul_circle_lets_speak (AjulCircle *self, AjulVisitor *party);

void ajul_circle_pass_on (AjulCircle *self, const AjulVisitor *speaker, const AjulWords *words);
void
ajul_circle_tell (AjulCircle *self, const AjulVisitor *party, const AjulCompanyMessage *message);
void ajul_circle_tell_all (AjulCircle *self, const AjulCompanyMessage *message);

/* Tells each party its status, if that has changed. */
void ajul_circle_report (AjulCircle *self, const AjulPoll *poll);

G_END_DECLS
