/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_FOLLOWED_SESSION (ajul_followed_session_get_type ())

/* A game that is played elsewhere, and whose deals and moves a person here enters. */
G_DECLARE_FINAL_TYPE (AjulFollowedSession,
                      ajul_followed_session,
                      AJUL,
                      FOLLOWED_SESSION,
                      AjulSession)

/* Takes @record. */
AjulSession *ajul_followed_session_new (AjulRecord *record);

/* Whether the node shown waits for a deal. One that has a deal already gets a variation. */
gboolean ajul_followed_session_takes_deal (AjulFollowedSession *self);
void ajul_followed_session_deal (AjulFollowedSession *self, const RulesDeal *deal);

/* Whether @record is of such a game, which is not finished. */
gboolean ajul_record_is_followed (const AjulRecord *record);

/* For one that goes on with random deals. */
void ajul_record_stop_following (AjulRecord *record);

G_END_DECLS
