/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-visited-session.h"

#include <glib/gi18n.h>

struct _AjulVisitedSession {
  AjulSession parent_instance;

  AjulGuest *guest;
  gboolean is_kept;
  gboolean has_ended;
  char *failure; /* why the visit was cut short */
  const char *notice;
};

G_DEFINE_FINAL_TYPE (AjulVisitedSession, ajul_visited_session, AJUL_TYPE_SESSION)

static GParamSpec *notice_property;

static const char *
describe_loss (const char *obstacle)
{
  /* Translators: %s is a sentence that says why the host cannot be reached. */
  g_autofree char *text =
    obstacle != NULL ? g_strdup_printf (_("%s Trying again…"), obstacle) : NULL;

  return text != NULL ? g_intern_string (text)
                      : _("The connection to the host was lost. Trying again…");
}

static const char *
describe (AjulVisitedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);

  if (self->failure != NULL)
    return self->failure;
  if (self->has_ended && self->is_kept)
    return ajul_keeper_get_error (ajul_session_get_keeper (session)) == NULL
      ? _("The game is over, and is kept in Past Games.")
      : _("The game is over, but could not be kept in Past Games.");
  if (ajul_guest_get_record (self->guest) != NULL)
    return NULL;
  if (!ajul_guest_is_connected (self->guest))
    return describe_loss (ajul_guest_get_obstacle (self->guest));
  if (!ajul_runtime_get_paused (ajul_session_get_runtime (session)))
    return NULL;

  return ajul_session_get_record (session)->current->depth == 0
    ? _("Waiting for the game to start…")
    : _("The host has paused the game.");
}

static void
keep (AjulVisitedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);
  guint all = (1U << ajul_record_get_n_seats (ajul_session_get_record (session))) - 1;

  ajul_runtime_set_remote (ajul_session_get_runtime (session),
                           all & ~ajul_seating_get_people (ajul_session_get_seating (session)));
  ajul_keeper_start (ajul_session_get_keeper (session), TRUE);
  ajul_guest_finish (self->guest);
}

static void
follow (AjulVisitedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);
  const AjulRecord *record = ajul_session_get_record (session);
  const AjulRecord *whole = ajul_guest_get_record (self->guest);

  if (!self->has_ended && whole != NULL && record->current->depth == whole->current->depth) {
    self->has_ended = TRUE;
    if (self->is_kept)
      keep (self);
  }

  ajul_session_grant (
    session,
    AJUL_HAS_RESULT | (self->has_ended || self->failure != NULL ? 0 : AJUL_CAN_RESIGN | AJUL_LIVE));
  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++)
    ajul_session_set_presence (session, seat,
                               whole == NULL ? ajul_guest_get_seat_state (self->guest, seat)
                                             : AJUL_SEAT_AT_HOST);

  if (describe (self) != self->notice) {
    self->notice = describe (self);
    g_object_notify_by_pspec (G_OBJECT (self), notice_property);
  }
}

static void
ended_cb (AjulVisitedSession *self, const GError *error)
{
  if (error == NULL)
    return;

  /* A move would go nowhere. */
  self->failure = g_strdup (error->message);
  ajul_runtime_set_paused (ajul_session_get_runtime (AJUL_SESSION (self)), TRUE);
  follow (self);
}

static void
ajul_visited_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, AJUL_VISITED_SESSION (object)->notice);
}

/* Disposing the runtime has taken the guest from the game. */
static void
ajul_visited_session_finalize (GObject *object)
{
  g_object_unref (AJUL_VISITED_SESSION (object)->guest);
  g_free (AJUL_VISITED_SESSION (object)->failure);

  G_OBJECT_CLASS (ajul_visited_session_parent_class)->finalize (object);
}

static void
ajul_visited_session_class_init (AjulVisitedSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_visited_session_get_property;
  object_class->finalize = ajul_visited_session_finalize;
  AJUL_SESSION_CLASS (klass)->role = AJUL_ROLE_VISIT;

  notice_property =
    g_param_spec_string ("notice", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, notice_property);
}

static void
ajul_visited_session_init (AjulVisitedSession *self)
{
}

AjulSession *
ajul_visited_session_new (AjulGuest *guest, AjulRuntime *runtime, gboolean is_kept)
{
  const char *title =
    ajul_guest_get_seat (guest) == RULES_NO_SEAT ? _("Watching a Game") : _("Playing as a Guest");
  AjulVisitedSession *self = g_object_new (AJUL_TYPE_VISITED_SESSION, "title", title, NULL);
  AjulSession *session = AJUL_SESSION (self);

  self->guest = g_object_ref (guest);
  self->is_kept = is_kept;
  ajul_session_set_up (session, g_object_ref (runtime), NULL);

  g_signal_connect_object (guest, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (guest, "ended", G_CALLBACK (ended_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ajul_runtime_get_game (runtime), "notify::snapshot", G_CALLBACK (follow),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ajul_session_get_keeper (session), "notify::error", G_CALLBACK (follow),
                           self, G_CONNECT_SWAPPED);
  follow (self);

  return session;
}
