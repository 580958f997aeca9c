/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-visit.h"

#include <glib/gi18n.h>

#include "net/wire/ajul-seat-news.h"
#include "store/ajul-autosaver.h"
#include "ui/net/ajul-net-banner.h"
#include "ui/net/ajul-turn-notice.h"

struct _AjulVisit {
  GObject parent_instance;

  AjulWindow *window;
  AjulGuest *guest;
  AjulRuntime *runtime;
  AjulTurnNotice *notice;
  AjulAutosaver *autosaver; /* once the game has ended */
  GError *error;            /* why the visit was cut short */

  GtkWidget *banner;
  AjulSeatState told[RULES_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (AjulVisit, ajul_visit, G_TYPE_OBJECT)

static guint done_signal;

static void
show (AjulVisit *self, AjulShowFlags flags)
{
  gboolean watches = ajul_guest_get_seat (self->guest) == RULES_NO_SEAT;

  ajul_window_show_table (self->window, self->runtime,
                          flags | AJUL_SHOW_RESULT | (watches ? 0 : AJUL_SHOW_RESIGN),
                          watches ? _("Watching a Game") : _("Playing as a Guest"));
}

static const char *
describe (AjulVisit *self)
{
  if (self->error != NULL)
    return self->error->message;
  if (self->autosaver != NULL)
    return ajul_autosaver_get_error (self->autosaver) == NULL
      ? _("The game is over, and is kept in Past Games.")
      : _("The game is over, but could not be kept in Past Games.");
  if (!ajul_guest_is_connected (self->guest))
    return _("The connection to the host was lost. Trying again…");
  if (!ajul_runtime_get_paused (self->runtime))
    return NULL;

  return ajul_game_get_node (ajul_runtime_get_game (self->runtime))->depth == 0
    ? _("Waiting for the game to start…")
    : _("The host has paused the game.");
}

static void
update (AjulVisit *self)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));

  ajul_net_banner_set (&self->banner, self->window, describe (self),
                       _("_Leave Table"), G_CALLBACK (ajul_window_show_game), self->window);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    AjulSeatState state =
      self->autosaver == NULL ? ajul_guest_get_seat_state (self->guest, seat) : AJUL_SEAT_AT_HOST;
    gboolean is_first = self->told[seat] == AJUL_SEAT_AT_HOST;
    g_autofree char *news = ajul_seat_news (record, seat, state, &self->told[seat]);

    ajul_window_set_seat_away (self->window, seat,
                               state == AJUL_SEAT_AWAY || state == AJUL_SEAT_OPEN);
    if (news != NULL && !is_first)
      ajul_window_toast (self->window, news);
  }
}

static void
follow_cb (AjulVisit *self)
{
  const AjulRecord *record = ajul_guest_get_record (self->guest);

  if (record != NULL && self->autosaver == NULL
      && ajul_game_get_node (ajul_runtime_get_game (self->runtime))->depth
           == record->current->depth) {
    self->autosaver = ajul_autosaver_new (self->runtime, NULL);
    g_signal_connect_swapped (self->autosaver, "notify::error", G_CALLBACK (update), self);
    ajul_guest_finish (self->guest);
    show (self, AJUL_SHOW_HELP);
  }

  update (self);
}

static void
ended_cb (AjulVisit *self, const GError *error)
{
  if (error == NULL)
    return;

  /* A move would go nowhere. */
  self->error = g_error_copy (error);
  ajul_runtime_set_paused (self->runtime, TRUE);
  update (self);
}

static void
table_cb (AjulVisit *self)
{
  if (ajul_window_get_runtime (self->window) != self->runtime)
    g_signal_emit (self, done_signal, 0);
}

static void
ajul_visit_finalize (GObject *object)
{
  AjulVisit *self = AJUL_VISIT (object);

  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (self->guest, self);
  g_signal_handlers_disconnect_by_data (ajul_runtime_get_game (self->runtime), self);
  if (self->autosaver != NULL) {
    g_signal_handlers_disconnect_by_data (self->autosaver, self);
    ajul_autosaver_retire (self->autosaver);
  }

  ajul_net_banner_clear (&self->banner, self->window);
  ajul_guest_leave (self->guest);
  g_clear_object (&self->autosaver);
  g_clear_object (&self->notice);
  g_clear_object (&self->runtime);
  g_clear_object (&self->guest);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (ajul_visit_parent_class)->finalize (object);
}

static void
ajul_visit_class_init (AjulVisitClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_visit_finalize;

  done_signal =
    g_signal_new ("done", AJUL_TYPE_VISIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_visit_init (AjulVisit *self)
{
}

AjulVisit *
ajul_visit_new (AjulWindow *window, AjulGuest *guest, AjulRuntime *runtime)
{
  AjulVisit *self = g_object_new (AJUL_TYPE_VISIT, NULL);

  self->window = window;
  self->guest = g_object_ref (guest);
  self->runtime = g_object_ref (runtime);
  self->notice = ajul_turn_notice_new (GTK_WINDOW (window), runtime);
  show (self, 0);

  g_signal_connect_swapped (window, "notify::runtime", G_CALLBACK (table_cb), self);
  g_signal_connect_swapped (guest, "changed", G_CALLBACK (follow_cb), self);
  g_signal_connect_swapped (guest, "ended", G_CALLBACK (ended_cb), self);
  g_signal_connect_swapped (ajul_runtime_get_game (runtime), "notify::snapshot",
                            G_CALLBACK (follow_cb), self);
  update (self);

  return self;
}
