/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-cues.h"

#include <glib/gi18n.h>

#include "ui/art/ajul-sounds.h"

typedef struct {
  AjulWindow *window;
  AjulSounds *sounds;
  GSignalGroup *seats[RULES_MAX_SEATS];
  gboolean is_called;
  char *notification; /* the id of the one that is out */
} Cues;

static void
pack_cb (Cues *self, const AjulPack *pack)
{
  /* Starting the sound system for the first deal would hold up the first frame. */
  if (gtk_widget_get_width (GTK_WIDGET (self->window)) > 0)
    ajul_sounds_play_pack (self->sounds, pack);
}

static void
message_cb (AjulSounds *sounds, gboolean is_refusal)
{
  if (is_refusal)
    ajul_sounds_play (sounds, AJUL_SOUND_REFUSAL);
}

/* Only a person who waited for someone on another machine needs to be called back. */
static void
input_seat_cb (Cues *self, GParamSpec *pspec, AjulRuntime *runtime)
{
  AjulSeating *seating = ajul_window_find (self->window, AJUL_TYPE_SEATING);
  guint here = ajul_seating_get_people (seating) | ajul_seating_get_computers (seating);
  int mover = ajul_game_get_snapshot (ajul_runtime_get_game (runtime))->event.seat;

  if (ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT && mover != RULES_NO_SEAT
      && !ajul_runtime_get_browsing (runtime) && (here & 1U << mover) == 0)
    ajul_sounds_play (self->sounds, AJUL_SOUND_YOUR_TURN);
}

/* The clock of a person here has just run low. */
static void
hurried_cb (Cues *self, GParamSpec *pspec, AjulSeat *seat)
{
  AjulRuntime *runtime = ajul_window_find (self->window, AJUL_TYPE_RUNTIME);
  int mover = ajul_runtime_get_input_seat (runtime);
  g_autofree char *text = NULL;
  gboolean is_hurried;
  int left;

  g_object_get (seat, "hurried", &is_hurried, "time-left", &left, NULL);
  if (!is_hurried || left == 0 || mover == RULES_NO_SEAT
      || seat
           != ajul_playback_get_seat (ajul_window_find (self->window, AJUL_TYPE_PLAYBACK), mover))
    return;

  text = g_strdup_printf (ngettext ("%d second is left.", "%d seconds are left.", left), left);
  ajul_sounds_play (self->sounds, AJUL_SOUND_HURRY);
  ajul_window_announce (self->window, text);
}

static void
session_cb (Cues *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_signal_group_set_target (
      self->seats[seat],
      ajul_playback_get_seat (ajul_window_find (self->window, AJUL_TYPE_PLAYBACK), seat));
}

static void
withdraw (Cues *self)
{
  if (self->notification != NULL)
    g_application_withdraw_notification (g_application_get_default (), self->notification);
  g_clear_pointer (&self->notification, g_free);
}

static void
notify (Cues *self, AjulSession *session)
{
  g_autoptr (GNotification) notification = g_notification_new (_("Your Turn"));
  /* No name goes in: some notification servers read the body as markup. */
  g_autofree char *body =
    g_strdup_printf (_("The others are waiting for your move in round %d."),
                        ajul_session_get_record (session)->current->snapshot->position.round);

  self->notification = g_uuid_string_random ();
  g_notification_set_body (notification, body);
  g_application_send_notification (g_application_get_default (), self->notification, notification);
}

static void
calling_cb (Cues *self, GParamSpec *pspec, AjulSessionStack *stack)
{
  AjulSession *below = ajul_session_stack_get_below (stack);
  AjulSession *caller = below != NULL && ajul_session_has (below, AJUL_CALLING)
                          ? below
                          : ajul_session_stack_get_top (stack);

  if (ajul_session_has (caller, AJUL_CALLING) == self->is_called)
    return;

  withdraw (self);
  self->is_called = !self->is_called;
  if (self->is_called && caller == below)
    ajul_sounds_play (self->sounds, AJUL_SOUND_YOUR_TURN);
  if (self->is_called && !gtk_window_is_active (GTK_WINDOW (self->window)))
    notify (self, caller);
}

static void
cues_free (gpointer data)
{
  g_autofree Cues *self = data;

  g_signal_handlers_disconnect_by_data (self->window, self);
  withdraw (self);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_object_unref (self->seats[seat]);
  g_object_unref (self->sounds);
}

void
ajul_add_cues (AjulWindow *window)
{
  Cues *self = ajul_window_keep (window, g_new0 (Cues, 1), cues_free);

  self->window = window;
  self->sounds = ajul_sounds_new ();
  g_settings_bind (ajul_window_get_settings (window), "sounds", self->sounds, "enabled",
                   G_SETTINGS_BIND_GET);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    self->seats[seat] = g_signal_group_new (AJUL_TYPE_SEAT);
    g_signal_group_connect_swapped (self->seats[seat], "notify::hurried", G_CALLBACK (hurried_cb),
                                    self);
  }

  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (session_cb), self);
  ajul_window_connect (window, AJUL_TYPE_PLAYBACK, "pack", G_CALLBACK (pack_cb), self);
  ajul_window_connect (window, AJUL_TYPE_RUNTIME, "notify::input-seat", G_CALLBACK (input_seat_cb),
                       self);
  g_signal_connect_object (ajul_window_get_table_view (window), "message", G_CALLBACK (message_cb),
                           self->sounds, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (ajul_window_get_stack (window), "notify::below",
                            G_CALLBACK (calling_cb), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (withdraw), self);
}
