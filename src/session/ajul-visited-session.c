/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-visited-session.h"

#include <glib/gi18n.h>

struct _AjulVisitedSession {
  AjulSession parent_instance;

  AjulGuest *guest;
  AjulMirror *mirror;
  AjulVisitFlags flags;
  gboolean has_ended;
  AjulSession *coming; /* the next game, until this one has caught up with its end */
  char *failure;       /* why the visit was cut short */
  const char *notice;
};

G_DEFINE_FINAL_TYPE (AjulVisitedSession, ajul_visited_session, AJUL_TYPE_SESSION)

static GParamSpec *notice_property;

static gboolean
is_latest (AjulVisitedSession *self)
{
  return self->mirror == ajul_guest_get_mirror (self->guest);
}

static const char *
describe_loss (const char *obstacle)
{
  g_autofree char *text =
    /* Translators: %s is a sentence that says why the host cannot be reached. */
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
  if (self->has_ended && (self->flags & AJUL_VISIT_IS_KEPT))
    return ajul_keeper_get_error (ajul_session_get_keeper (session)) == NULL
      ? _("The game is over, and is kept in Past Games.")
      : _("The game is over, but could not be kept in Past Games.");
  if (ajul_mirror_get_record (self->mirror) != NULL)
    return NULL;
  if (!ajul_guest_is_connected (self->guest))
    return describe_loss (ajul_guest_get_obstacle (self->guest));
  if (!ajul_runtime_get_paused (ajul_session_get_runtime (session))
      || ajul_company_get_status (ajul_session_get_company (session))->pauser != RULES_NO_SEAT)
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
  ajul_visited_session_finish (self);
}

static AjulTraits
find_traits (AjulVisitedSession *self)
{
  AjulCompany *company = ajul_session_get_company (AJUL_SESSION (self));
  gboolean can_pause = ajul_company_offers (company, AJUL_WISH_PAUSE)
                       || ajul_company_offers (company, AJUL_WISH_RESUME);

  if (self->has_ended || self->failure != NULL)
    return AJUL_HAS_RESULT;

  return AJUL_HAS_RESULT | AJUL_CAN_RESIGN | AJUL_LIVE | (can_pause ? AJUL_CAN_PAUSE : 0);
}

static void
follow (AjulVisitedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);
  const AjulRecord *record = ajul_session_get_record (session);
  const AjulRecord *whole = ajul_mirror_get_record (self->mirror);

  if (!self->has_ended && whole != NULL && ajul_snapshot_is_finished (record->current->snapshot)) {
    self->has_ended = TRUE;
    if (self->flags & AJUL_VISIT_IS_KEPT)
      keep (self);
  }

  ajul_session_grant (session, find_traits (self));
  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++)
    ajul_session_set_presence (session, seat,
                               whole == NULL ? ajul_mirror_get_seat_state (self->mirror, seat)
                                             : AJUL_SEAT_AT_HOST);

  if (describe (self) != self->notice) {
    self->notice = describe (self);
    g_object_notify_by_pspec (G_OBJECT (self), notice_property);
  }

  if (self->coming != NULL && (self->has_ended || whole == NULL))
    ajul_session_set_next (session, g_steal_pointer (&self->coming));
}

static void
changed_cb (AjulVisitedSession *self)
{
  if (!ajul_guest_is_connected (self->guest))
    ajul_company_cut_off (ajul_session_get_company (AJUL_SESSION (self)));
  follow (self);
}

static void
ended_cb (AjulVisitedSession *self, const GError *error)
{
  AjulSession *session = AJUL_SESSION (self);
  AjulCompany *company = ajul_session_get_company (session);

  /* A move would go nowhere. */
  if (error != NULL) {
    self->failure = g_strdup (error->message);
    ajul_runtime_set_paused (ajul_session_get_runtime (session), TRUE);
  } else if ((self->flags & AJUL_VISIT_STAYS)
             && ajul_company_get_status (company)->audience != AJUL_AUDIENCE_NOBODY) {
    g_signal_emit_by_name (company, "news", _("The host has closed the table."));
  }

  changed_cb (self);
}

static AjulVisitedSession *
create (AjulGuest *guest, AjulRuntime *runtime, AjulVisitFlags flags, AjulCompany *company);

static void
next_cb (AjulVisitedSession *self, AjulRuntime *runtime)
{
  AjulCompany *company = ajul_session_get_company (AJUL_SESSION (self));

  g_signal_handlers_disconnect_by_data (self->guest, self);
  g_signal_handlers_disconnect_by_data (company, self);
  self->coming = AJUL_SESSION (create (self->guest, runtime, self->flags, company));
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
  AjulVisitedSession *self = AJUL_VISITED_SESSION (object);

  g_clear_object (&self->coming);
  g_object_unref (self->mirror);
  g_object_unref (self->guest);
  g_free (self->failure);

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

static void
hear (gpointer listener, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, listener, G_CONNECT_SWAPPED);
}

static AjulVisitedSession *
create (AjulGuest *guest, AjulRuntime *runtime, AjulVisitFlags flags, AjulCompany *company)
{
  AjulMirror *mirror = ajul_guest_get_mirror (guest);
  const char *title = ajul_mirror_get_seat (mirror) == RULES_NO_SEAT ? _("Watching a Game")
                                                                     : _("Playing as a Guest");
  AjulVisitedSession *self = g_object_new (AJUL_TYPE_VISITED_SESSION, "title", title, NULL);
  AjulSession *session = AJUL_SESSION (self);

  self->guest = g_object_ref (guest);
  self->mirror = g_object_ref (mirror);
  self->flags = flags;
  ajul_session_set_up (session, g_object_ref (runtime), NULL);
  ajul_session_set_company (session, company);

  hear (self, guest, "changed", G_CALLBACK (changed_cb));
  hear (self, guest, "ended", G_CALLBACK (ended_cb));
  hear (self, guest, "next", G_CALLBACK (next_cb));
  hear (self, company, "changed", G_CALLBACK (follow));
  hear (self, ajul_runtime_get_game (runtime), "notify::snapshot", G_CALLBACK (follow));
  hear (self, ajul_session_get_keeper (session), "notify::error", G_CALLBACK (follow));
  follow (self);

  return self;
}

AjulSession *
ajul_visited_session_new (AjulGuest *guest, AjulRuntime *runtime, AjulVisitFlags flags)
{
  g_autoptr (AjulCompany) company = g_object_new (AJUL_TYPE_COMPANY, NULL);

  hear (company, guest, "heard", G_CALLBACK (ajul_company_hear));
  hear (guest, company, "send", G_CALLBACK (ajul_guest_tell));
  ajul_guest_attend (guest, (flags & AJUL_VISIT_STAYS) != 0);

  return AJUL_SESSION (create (guest, runtime, flags, company));
}

const AjulRecord *
ajul_visited_session_get_whole (AjulVisitedSession *self)
{
  return ajul_mirror_get_record (self->mirror);
}

void
ajul_visited_session_finish (AjulVisitedSession *self)
{
  if (is_latest (self))
    ajul_guest_finish (self->guest);
}
