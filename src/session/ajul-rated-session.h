/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-rating.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_RATED_SESSION (ajul_rated_session_get_type ())

/* A game that counts for the rating: no undo, no help and no hand-over until it is finished. */
G_DECLARE_FINAL_TYPE (AjulRatedSession, ajul_rated_session, AJUL, RATED_SESSION, AjulSession)

/* Takes @record. Unless it @is_trusted, as one that Ajul made or stored is, it counts only as the
 * game that the rating has open.
 */
AjulSession *ajul_rated_session_new (AjulRecord *record,
                                     AjulRating *rating,
                                     gboolean is_trusted,
                                     AjulCatalogue *catalogue);

G_END_DECLS
