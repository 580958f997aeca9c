/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LOCAL_SESSION (ajul_local_session_get_type ())

/* A game at this computer, in which everything is allowed. */
G_DECLARE_FINAL_TYPE (AjulLocalSession, ajul_local_session, AJUL, LOCAL_SESSION, AjulSession)

/* Takes @record. */
AjulSession *ajul_local_session_new (AjulRecord *record, AjulCatalogue *catalogue);

/* A new game for the seats and the clock of @old: with its deals, or with the next seat first. */
AjulSession *
ajul_local_session_repeat (const AjulRecord *old, gboolean same_deals, AjulCatalogue *catalogue);

/* The level above the one that "you" have beaten in @record, or 0. */
int ajul_local_session_get_next_level (const AjulRecord *record);

/* A rematch of such a game, against that level. */
AjulSession *ajul_local_session_climb (const AjulRecord *old, AjulCatalogue *catalogue);

G_END_DECLS
