/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-hosted-session.h"

#include <glib/gi18n.h>

#include "base/ajul-work.h"
#include "net/guest/ajul-guest.h"
#include "net/link/ajul-keyring.h"
#include "players/ajul-player-seat.h"
#include "session/ajul-hosted-keys.h"
#include "session/ajul-setup.h"
#include "session/company/ajul-chair.h"

struct _AjulHostedSession {
  AjulSession parent_instance;

  AjulHostKeys *keys; /* until the host takes them */
  AjulHost *host;
  AjulChair *chair; /* shared with its rematch, like the host */
  AjulCatalogue *catalogue;
  gboolean has_opened;
  gboolean is_storing;
  gboolean is_left;
  char *notice;
  char *warning;
};

G_DEFINE_FINAL_TYPE (AjulHostedSession, ajul_hosted_session, AJUL_TYPE_SESSION)

enum { PROP_NOTICE = 1, PROP_WARNING, N_PROPS };

static GParamSpec *properties[N_PROPS];

/* Takes @text. */
static void
set_text (AjulHostedSession *self, char **field, guint id, char *text)
{
  g_free (*field);
  *field = text;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
follow_host (AjulHostedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);
  const AjulSnapshot *now = ajul_session_get_record (session)->current->snapshot;
  gboolean has_ended = ajul_host_has_ended (self->host);

  ajul_session_grant (session, AJUL_CAN_PAUSE | AJUL_CAN_RESIGN | AJUL_HAS_RESULT
                                 | (has_ended ? AJUL_CAN_BRANCH | AJUL_CAN_HELP : 0)
                                 | (!has_ended && ajul_host_is_open (self->host) ? AJUL_LIVE : 0));

  for (int seat = 0; seat < now->position.n_seats; seat++)
    ajul_session_set_presence (session, seat,
                               has_ended || (now->resigned & 1U << seat) != 0
                                 ? AJUL_SEAT_AT_HOST
                                 : ajul_host_get_seat_state (self->host, seat));
}

static AjulHostedSession *
create (AjulRecord *record, AjulCompany *company, AjulCatalogue *catalogue)
{
  AjulHostedSession *self =
    g_object_new (AJUL_TYPE_HOSTED_SESSION, "title", _("Hosting a Game"), NULL);

  g_set_object (&self->catalogue, catalogue);
  record->rated = FALSE;
  ajul_session_set_up (AJUL_SESSION (self), ajul_runtime_new (record), catalogue);
  ajul_session_set_company (AJUL_SESSION (self), company);

  return self;
}

static void
rematch_cb (AjulHostedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);
  const AjulRecord *record = ajul_session_get_record (session);
  AjulHostedSession *next = create (ajul_setup_repeat_record (record, FALSE),
                                    ajul_session_get_company (session), self->catalogue);

  next->host = g_object_ref (self->host);
  next->chair = g_object_ref (self->chair);

  /* A record cannot name an engine. */
  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    AjulActor *actor = ajul_runtime_get_seat (ajul_session_get_runtime (session), seat);

    if (AJUL_IS_PLAYER_SEAT (actor))
      ajul_runtime_set_seat (ajul_session_get_runtime (AJUL_SESSION (next)), seat, actor,
                             record->names[seat], record->players[seat]);
  }

  ajul_session_set_next (session, AJUL_SESSION (next));
}

static void
preside (AjulHostedSession *self)
{
  AjulRuntime *runtime = ajul_session_get_runtime (AJUL_SESSION (self));

  g_signal_connect_swapped (self->chair, "rematch", G_CALLBACK (rematch_cb), self);
  g_signal_connect_swapped (self->host, "changed", G_CALLBACK (follow_host), self);
  g_signal_connect_object (ajul_runtime_get_game (runtime), "notify::snapshot",
                           G_CALLBACK (follow_host), self, G_CONNECT_SWAPPED);
  follow_host (self);
}

/* Not at once: other seats may be filled first, and a session that is dropped then keeps its keys.
 */
static void
make_host (AjulHostedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);

  if (self->host != NULL)
    return;

  self->host = ajul_host_new (ajul_session_get_runtime (session), g_steal_pointer (&self->keys));
  self->chair = ajul_chair_new (self->host, session);
  ajul_host_set_stays (self->host, TRUE);
  preside (self);
}

static gboolean
has_host (AjulHostedSession *self)
{
  return self->chair != NULL && ajul_chair_get_session (self->chair) == AJUL_SESSION (self);
}

static void
step_down (AjulHostedSession *self)
{
  g_signal_handlers_disconnect_by_data (self->host, self);
  g_signal_handlers_disconnect_by_data (self->chair, self);
}

static void
stored_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  AjulHostedSession *self = data;

  if (!ajul_work_succeeded (result, &error)
      && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->is_storing = FALSE;
  if (error != NULL)
    set_text (self, &self->warning, PROP_WARNING,
              /* Translators: %s is the cause. */
              g_strdup_printf (_("This table cannot be resumed if it stops. %s"), error->message));
}

/* A name that its neighbours will know. */
static AjulName
make_title (AjulSession *session)
{
  const AjulRecord *record = ajul_session_get_record (session);
  const char *name = ajul_guest_guess_name ();
  g_autofree char *title = NULL;

  for (int seat = ajul_record_get_n_seats (record) - 1; seat >= 0; seat--) {
    if (ajul_runtime_seat_is_human (ajul_session_get_runtime (session), seat)
        && record->names[seat] != NULL)
      name = record->names[seat];
  }

  /* Translators: a person's name and that of a computer, as others see a table on the network. */
  title = g_strdup_printf (_("%1$s on %2$s"), name, g_get_host_name ());

  return ajul_name_from_text (title);
}

gboolean
ajul_hosted_session_open (AjulHostedSession *self, GError **error)
{
  AjulSession *session = AJUL_SESSION (self);

  /* What failed for an earlier game is not this one's. */
  ajul_keyring_flush_async (NULL, NULL, NULL);
  make_host (self);
  if (!ajul_host_open (self->host, make_title (session).text, error))
    return FALSE;

  self->has_opened = self->is_storing = TRUE;
  ajul_keyring_flush_async (ajul_session_get_cancellable (session), stored_cb, self);
  ajul_hosted_keys_rescue_games ();
  set_text (self, &self->notice, PROP_NOTICE, NULL);

  return TRUE;
}

/* A clock should not run before the host has seen who is back. */
void
ajul_hosted_session_reopen (AjulHostedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);
  g_autoptr (GError) error = NULL;

  if (ajul_hosted_session_open (self, &error))
    ajul_session_set_paused (session,
                             ajul_record_is_on_the_clock (ajul_session_get_record (session)));
  else
    set_text (self, &self->notice, PROP_NOTICE,
              /* Translators: %s is the cause. */
              g_strdup_printf (_("The table could not be opened. %s"), error->message));
}

void
ajul_hosted_session_move_keys (AjulHostedSession *self, const char *path)
{
  AjulSession *session = AJUL_SESSION (self);
  AjulHostKeys *keys = ajul_host_get_keys (self->host);

  ajul_host_keys_delete (keys);
  ajul_hosted_keys_assign (keys, ajul_session_get_record (session), path);
  ajul_host_keys_store (keys);
  ajul_keyring_flush_async (ajul_session_get_cancellable (session), stored_cb, self);
}

static void
take_over (AjulHostedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);

  step_down (AJUL_HOSTED_SESSION (ajul_chair_get_session (self->chair)));
  ajul_chair_set_session (self->chair, session);
  self->has_opened = TRUE;

  /* First, or the guests would be told of a pause. */
  ajul_session_set_covered (session, FALSE);
  ajul_host_begin_next (self->host, ajul_session_get_runtime (session));
  ajul_hosted_session_move_keys (self, NULL);
  preside (self);
}

static void
ajul_hosted_session_start (AjulSession *session)
{
  AjulHostedSession *self = AJUL_HOSTED_SESSION (session);
  AjulHostKeys *keys;

  make_host (self);
  if (!has_host (self))
    take_over (self);

  keys = ajul_host_get_keys (self->host);
  if (!ajul_keeper_has_file (ajul_session_get_keeper (session)))
    ajul_runtime_set_remote (ajul_session_get_runtime (session), keys->guests);
  if (self->has_opened)
    return;

  /* After a crash the guests are waiting. Otherwise nothing listens until it is asked for. */
  ajul_session_set_paused (session, TRUE);
  if (keys->suspended)
    set_text (self, &self->notice, PROP_NOTICE,
              g_strdup (_("You were hosting this game. Its guests can come back once you host it again.")));
  else
    ajul_hosted_session_reopen (self);
}

/* Once another game has taken its place, the library has it only if somebody has moved. */
static gboolean
can_resume (AjulHostedSession *self)
{
  AjulSession *session = AJUL_SESSION (self);

  return has_host (self) && ajul_session_has_started (session) && !ajul_host_has_ended (self->host)
         && !(self->is_left && ajul_storage_is_blank (ajul_session_get_record (session)));
}

static void
ajul_hosted_session_leave (AjulSession *session)
{
  AjulHostedSession *self = AJUL_HOSTED_SESSION (session);

  self->is_left = TRUE;
  if (can_resume (self))
    g_signal_emit_by_name (self, "news",
                           _("Table closed. You can host it again from Past Games."));
}

static void
ajul_hosted_session_dispose (GObject *object)
{
  AjulHostedSession *self = AJUL_HOSTED_SESSION (object);

  if (has_host (self)) {
    step_down (self);
    if (can_resume (self) && self->has_opened)
      (self->is_left ? ajul_host_adjourn : ajul_host_suspend) (self->host);
    else if (!can_resume (self)
             && (self->has_opened || ajul_session_has_started (AJUL_SESSION (self))))
      ajul_host_close (self->host);
    g_object_run_dispose (G_OBJECT (self->chair));
  }

  G_OBJECT_CLASS (ajul_hosted_session_parent_class)->dispose (object);

  g_clear_object (&self->chair);
  g_clear_object (&self->host);
  g_clear_object (&self->catalogue);
  g_clear_pointer (&self->keys, ajul_host_keys_free);
  g_clear_pointer (&self->notice, g_free);
  g_clear_pointer (&self->warning, g_free);
}

static void
ajul_hosted_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulHostedSession *self = AJUL_HOSTED_SESSION (object);

  g_value_set_string (value, id == PROP_NOTICE ? self->notice : self->warning);
}

static void
ajul_hosted_session_class_init (AjulHostedSessionClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_hosted_session_get_property;
  object_class->dispose = ajul_hosted_session_dispose;
  AJUL_SESSION_CLASS (klass)->start = ajul_hosted_session_start;
  AJUL_SESSION_CLASS (klass)->leave = ajul_hosted_session_leave;

  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, flags);
  properties[PROP_WARNING] = g_param_spec_string ("warning", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ajul_hosted_session_init (AjulHostedSession *self)
{
}

AjulSession *
ajul_hosted_session_new (AjulRecord *record, AjulHostKeys *keys, AjulCatalogue *catalogue)
{
  g_autoptr (AjulCompany) company = g_object_new (AJUL_TYPE_COMPANY, NULL);
  AjulHostedSession *self = create (record, company, catalogue);

  self->keys = keys;

  return AJUL_SESSION (self);
}

AjulHost *
ajul_hosted_session_get_host (AjulHostedSession *self)
{
  return self->host;
}

gboolean
ajul_hosted_session_is_storing (AjulHostedSession *self)
{
  return self->is_storing;
}
