/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-rated-session.h"

#include <glib/gi18n.h>

struct _AjulRatedSession {
  AjulSession parent_instance;

  AjulRating *rating;
  gboolean is_trusted;
};

G_DEFINE_FINAL_TYPE (AjulRatedSession, ajul_rated_session, AJUL_TYPE_SESSION)

/* Once it has counted, it is a game to study like any other. */
static void
grant (AjulSession *session)
{
  gboolean finished = ajul_record_is_finished (ajul_session_get_record (session));

  ajul_session_grant (session, AJUL_CAN_PAUSE | AJUL_CAN_RESIGN | AJUL_HAS_RESULT
                                 | (finished ? AJUL_CAN_BRANCH | AJUL_CAN_HELP : 0));
}

static void
ajul_rated_session_start (AjulSession *session)
{
  AjulRatedSession *self = AJUL_RATED_SESSION (session);

  ajul_rating_watch (self->rating, ajul_runtime_get_game (ajul_session_get_runtime (session)),
                     self->is_trusted);
}

static void
ajul_rated_session_finalize (GObject *object)
{
  g_object_unref (AJUL_RATED_SESSION (object)->rating);

  G_OBJECT_CLASS (ajul_rated_session_parent_class)->finalize (object);
}

static void
ajul_rated_session_class_init (AjulRatedSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_rated_session_finalize;
  AJUL_SESSION_CLASS (klass)->start = ajul_rated_session_start;
}

static void
ajul_rated_session_init (AjulRatedSession *self)
{
  g_signal_connect (self, "notify::finished", G_CALLBACK (grant), NULL);
}

AjulSession *
ajul_rated_session_new (AjulRecord *record,
                        AjulRating *rating,
                        gboolean is_trusted,
                        AjulCatalogue *catalogue)
{
  AjulRatedSession *self = g_object_new (AJUL_TYPE_RATED_SESSION, "title", _("Rated Game"), NULL);

  self->rating = g_object_ref (rating);
  self->is_trusted = is_trusted;
  ajul_session_set_up (AJUL_SESSION (self), ajul_runtime_new (record), catalogue);
  grant (AJUL_SESSION (self));

  return AJUL_SESSION (self);
}
