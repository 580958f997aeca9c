/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-hosting.h"

#include <glib/gi18n.h>

#include "net/guest/ajul-guest.h"
#include "net/wire/ajul-seat-news.h"
#include "ui/net/ajul-lobby.h"
#include "ui/net/ajul-net-banner.h"
#include "ui/net/ajul-turn-notice.h"

/* No undo and no hints, in fairness to the guests. */
#define FLAGS (AJUL_SHOW_SAVED | AJUL_SHOW_RESULT | AJUL_SHOW_RESIGN | AJUL_SHOW_PAUSE)

typedef struct {
  AjulHosting *hosting;
  AjulSeatState told;
  GtkWidget *banner;
} Seat;

struct _AjulHosting {
  GObject parent_instance;

  AjulWindow *window;
  AjulRuntime *runtime;
  AjulHost *host;
  AjulTurnNotice *notice;
  gboolean started;
  GError *error; /* why the table would not open */

  GtkWindow *lobby;
  GtkWidget *door_banner;
  Seat seats[RULES_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (AjulHosting, ajul_hosting, G_TYPE_OBJECT)

static guint changed_signal;
static guint done_signal;

static void update (AjulHosting *self);

char *
ajul_hosting_make_label (const AjulRecord *record)
{
  g_autofree char *date = record->date != NULL ? g_date_time_format (record->date, "%s") : NULL;

  return g_strdup_printf ("%s %" G_GUINT64_FORMAT, date != NULL ? date : "", record->seed);
}

gboolean
ajul_hosting_open (AjulHost *host, GError **error)
{
  AjulRuntime *runtime = ajul_host_get_runtime (host);
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (runtime));
  const char *name = ajul_guest_guess_name ();
  g_autofree char *title = NULL;

  for (int seat = ajul_record_get_n_seats (record) - 1; seat >= 0; seat--) {
    if (ajul_runtime_seat_is_human (runtime, seat) && record->names[seat] != NULL)
      name = record->names[seat];
  }

  /* Translators: a person's name and that of a computer, as others see a table on the network. */
  title = g_strdup_printf (_("%1$s on %2$s"), name, g_get_host_name ());

  return ajul_host_open (host, ajul_name_from_text (title).text, error);
}

static gboolean
is_shown (AjulHosting *self)
{
  return ajul_window_get_runtime (self->window) == self->runtime;
}

/* A clock should not run before the host has seen who is back. */
static void
reopen (AjulHosting *self)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));
  gboolean timed = ajul_record_is_on_the_clock (record);

  g_clear_error (&self->error);
  ajul_runtime_set_paused (self->runtime, !ajul_hosting_open (self->host, &self->error) || timed);
  update (self);
}

static void
update_door (AjulHosting *self)
{
  g_autoptr (AjulCaller) caller = g_list_model_get_item (ajul_host_get_knocks (self->host), 0);
  g_autofree char *text = NULL;

  if (ajul_host_is_open (self->host)) {
    text = caller != NULL && is_shown (self) ? ajul_lobby_describe_knock (caller) : NULL;
    ajul_net_banner_set (&self->door_banner, self->window, text,
                         _("Show _Lobby"), G_CALLBACK (ajul_hosting_show_lobby), self);
    return;
  }

  if (self->error != NULL)
    /* Translators: %s is the cause. */
    text = g_strdup_printf (_("The table could not be opened. %s"), self->error->message);
  else
    text =
      g_strdup (_("You were hosting this game. Its guests can come back once you host it again."));
  ajul_net_banner_set (&self->door_banner, self->window, is_shown (self) ? text : NULL,
                       _("_Host Again"), G_CALLBACK (reopen), self);
}

static void
stand_in_cb (Seat *seat)
{
  ajul_window_hand_over (seat->hosting->window, (int) (seat - seat->hosting->seats));
}

static void
update_seat (AjulHosting *self, int index)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));
  Seat *seat = &self->seats[index];
  gboolean matters = is_shown (self) && !ajul_host_has_ended (self->host)
                     && !(record->current->snapshot->resigned & 1U << index);
  AjulSeatState state = matters ? ajul_host_get_seat_state (self->host, index) : AJUL_SEAT_AT_HOST;
  gboolean is_empty = state == AJUL_SEAT_AWAY || state == AJUL_SEAT_OPEN;
  gboolean is_first = seat->told == AJUL_SEAT_AT_HOST;
  g_autofree char *news = ajul_seat_news (record, index, state, &seat->told);

  if (is_shown (self))
    ajul_window_set_seat_away (self->window, index, is_empty);

  if (!is_empty)
    ajul_net_banner_clear (&seat->banner, self->window);
  else if (news != NULL)
    ajul_net_banner_set (&seat->banner, self->window, news,
                         _("Put In an _AI…"), G_CALLBACK (stand_in_cb), seat);

  if (news != NULL && !is_empty && !is_first)
    ajul_window_toast (self->window, news);
}

static void
close_lobby (AjulHosting *self)
{
  GtkWindow *lobby = self->lobby;

  if (lobby == NULL)
    return;

  g_clear_weak_pointer (&self->lobby);
  g_signal_handlers_disconnect_by_data (lobby, self);
  gtk_window_destroy (lobby);
}

/* Once another game has taken its place, Past Games has it only if someone moved after the deal. */
static gboolean
can_resume (AjulHosting *self)
{
  return self->started && !ajul_host_has_ended (self->host)
         && (ajul_host_get_runtime (self->host) != NULL
             || ajul_game_get_node (ajul_runtime_get_game (self->runtime))->depth > 1);
}

static void
update (AjulHosting *self)
{
  if (!self->started || ajul_host_get_runtime (self->host) == NULL)
    return;

  g_signal_emit (self, changed_signal, 0);
  update_door (self);
  for (int seat = 0; seat < ajul_game_get_position (ajul_runtime_get_game (self->runtime))->n_seats;
       seat++)
    update_seat (self, seat);

  if (ajul_host_has_ended (self->host) && is_shown (self)
      && ajul_window_get_flags (self->window) == FLAGS)
    ajul_window_show_table (self->window, self->runtime, FLAGS | AJUL_SHOW_HELP, NULL);
}

static void
host_changed_cb (AjulHosting *self)
{
  if (ajul_host_get_runtime (self->host) != NULL) {
    update (self);
    return;
  }

  if (can_resume (self))
    ajul_window_toast (self->window, _("Table closed. You can host it again from Past Games."));
  g_signal_emit (self, done_signal, 0);
}

static void
show (AjulHosting *self)
{
  self->started = TRUE;
  self->notice = ajul_turn_notice_new (GTK_WINDOW (self->window), self->runtime);
  ajul_window_show_table (self->window, self->runtime, FLAGS, _("Hosting a Game"));
}

static void
start (AjulHosting *self)
{
  close_lobby (self);
  ajul_runtime_set_paused (self->runtime, FALSE);
  show (self);
}

static gboolean
lobby_closing_cb (AjulHosting *self)
{
  close_lobby (self);
  if (!self->started)
    g_signal_emit (self, done_signal, 0);

  return GDK_EVENT_STOP;
}

void
ajul_hosting_show_lobby (AjulHosting *self)
{
  if (self->lobby == NULL) {
    g_set_weak_pointer (&self->lobby,
                        ajul_lobby_new (GTK_WINDOW (self->window), self->host, self->started));
    g_signal_connect_swapped (self->lobby, "start", G_CALLBACK (start), self);
    g_signal_connect_swapped (self->lobby, "close-request", G_CALLBACK (lobby_closing_cb), self);
  }

  gtk_window_present (self->lobby);
}

gboolean
ajul_hosting_has_lobby (AjulHosting *self)
{
  return is_shown (self) && ajul_host_is_open (self->host);
}

static void
ajul_hosting_finalize (GObject *object)
{
  AjulHosting *self = AJUL_HOSTING (object);

  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (self->host, self);
  g_signal_handlers_disconnect_by_data (ajul_host_get_knocks (self->host), self);

  close_lobby (self);
  ajul_net_banner_clear (&self->door_banner, self->window);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    ajul_net_banner_clear (&self->seats[seat].banner, self->window);

  if (!can_resume (self))
    ajul_host_close (self->host);
  else if (ajul_host_get_runtime (self->host) == NULL)
    ajul_host_adjourn (self->host);
  else
    ajul_host_suspend (self->host);

  g_clear_object (&self->notice);
  g_clear_object (&self->runtime);
  g_clear_object (&self->host);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (ajul_hosting_parent_class)->finalize (object);
}

static void
ajul_hosting_class_init (AjulHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_hosting_finalize;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  done_signal = g_signal_new ("done", AJUL_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
ajul_hosting_init (AjulHosting *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    self->seats[seat].hosting = self;
}

static AjulHosting *
adopt (AjulWindow *window, AjulHost *host)
{
  AjulHosting *self = g_object_new (AJUL_TYPE_HOSTING, NULL);

  self->window = window;
  self->host = g_object_ref (host);
  self->runtime = g_object_ref (ajul_host_get_runtime (host));
  g_signal_connect_swapped (window, "notify::runtime", G_CALLBACK (update), self);
  g_signal_connect_swapped (host, "changed", G_CALLBACK (host_changed_cb), self);
  g_signal_connect_swapped (ajul_host_get_knocks (host), "items-changed", G_CALLBACK (update),
                            self);

  return self;
}

AjulHosting *
ajul_hosting_new (AjulWindow *window, AjulHost *host)
{
  AjulHosting *self = adopt (window, host);

  ajul_hosting_show_lobby (self);

  return self;
}

AjulHosting *
ajul_hosting_resume (AjulWindow *window, const AjulRecord *record, AjulHostKeys *keys)
{
  g_autoptr (AjulRuntime) runtime = ajul_window_create_table (window, ajul_record_copy (record));
  g_autoptr (AjulHost) host = ajul_host_new (runtime, keys);
  AjulHosting *self = adopt (window, host);

  /* After a crash the guests are waiting. Otherwise nothing listens until it is asked for. */
  ajul_runtime_set_paused (runtime, TRUE);
  if (!keys->suspended)
    reopen (self);
  show (self);

  return self;
}
