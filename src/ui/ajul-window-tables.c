/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Which table the window shows, and which one is its game. */

#include <glib/gi18n.h>

#include "players/ajul-player-seat.h"
#include "ui/ajul-setup.h"
#include "ui/ajul-window-private.h"

static void
update (AjulWindow *self)
{
  AjulRuntime *runtime = self->shown.runtime;
  gboolean over = ajul_game_get_phase (ajul_window_get_game (self)) == RULES_PHASE_OVER;
  gboolean can_pause = (self->shown.flags & AJUL_SHOW_PAUSE) != 0;
  gboolean paused = can_pause && ajul_runtime_get_paused (runtime);

  ajul_window_enable_action (self, "pause",
                             paused || (can_pause && !over && !ajul_window_awaits_play_on (self)));
  ajul_window_enable_action (self, "rematch", (self->shown.flags & AJUL_SHOW_REMATCH) != 0);
  ajul_window_enable_action (self, "same-deals", (self->shown.flags & AJUL_SHOW_REMATCH) != 0);

  if (paused != gtk_widget_get_visible (self->pause_screen)) {
    gtk_widget_set_visible (self->pause_screen, paused);
    gtk_widget_grab_focus (paused ? self->resume_button : GTK_WIDGET (self->view));
  }

  ajul_window_update_history (self);
  ajul_window_update_seats (self);
}

static void
pack_cb (AjulWindow *self, const AjulPack *pack)
{
  /* Starting the sound system for the first deal would hold up the first frame. */
  if (gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    ajul_sounds_play_pack (self->sounds, pack);

  if (pack->actions->kind == AJUL_ACTION_TURN_END
      && pack->snapshot == ajul_game_get_snapshot (ajul_window_get_game (self)))
    ajul_window_update_result (self);
}

/* Only a person who waited for someone on another machine needs to be called back. */
static void
input_seat_cb (AjulWindow *self)
{
  AjulRuntime *runtime = self->shown.runtime;
  int mover = ajul_game_get_snapshot (ajul_window_get_game (self))->event.seat;

  if (ajul_runtime_get_input_seat (runtime) == RULES_NO_SEAT || mover == RULES_NO_SEAT
      || ajul_runtime_get_browsing (runtime))
    return;

  if (!ajul_runtime_seat_is_human (runtime, mover)
      && !AJUL_IS_PLAYER_SEAT (ajul_runtime_get_seat (runtime, mover)))
    ajul_sounds_play (self->sounds, AJUL_SOUND_YOUR_TURN);
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *self = data;

  ajul_window_stop_film (self);
  ajul_runtime_set_paused (self->shown.runtime, !ajul_runtime_get_paused (self->shown.runtime));
}

static void
showing_set (AjulShowing *showing, AjulRuntime *runtime, AjulShowFlags flags, const char *title)
{
  char *copy = g_strdup (title);

  g_set_object (&showing->runtime, runtime);
  showing->flags = flags;
  g_free (showing->title);
  showing->title = copy;
}

/* Points the views at the table that is shown, if any, through a player of its own. */
static void
attach_views (AjulWindow *self)
{
  AjulRuntime *runtime = self->shown.runtime;
  g_autoptr (AjulPlayback) old_player = g_steal_pointer (&self->player);

  ajul_window_stop_film (self);
  ajul_window_clear_faults (self);

  if (runtime != NULL)
    self->player = ajul_playback_new (runtime);

  g_signal_group_set_target (self->runtime_signals, runtime);
  g_signal_group_set_target (self->game_signals,
                             runtime != NULL ? ajul_runtime_get_game (runtime) : NULL);
  ajul_table_view_set_playback (self->view, self->player);
  g_object_set (self->status, "playback", self->player, NULL);
  g_object_set (self->strip, "playback", self->player, NULL);
  ajul_window_reset_pages (self);

  if (self->player != NULL)
    g_signal_connect_object (self->player, "pack", G_CALLBACK (pack_cb), self, G_CONNECT_SWAPPED);

  if (old_player != NULL)
    g_object_run_dispose (G_OBJECT (old_player));
}

/* Whoever else holds a table that is done with, its actors must leave now. */
static void
dismiss (AjulWindow *self, AjulRuntime *runtime)
{
  if (runtime != NULL && runtime != self->shown.runtime && runtime != self->game.runtime)
    g_object_run_dispose (G_OBJECT (runtime));
}

static void
appear (AjulWindow *self)
{
  gboolean first_launch = !g_settings_get_boolean (self->settings, "launched");

  if (first_launch)
    g_settings_set_boolean (self->settings, "launched", TRUE);

  if (g_settings_get_boolean (self->settings, "show-moves")
      && ajul_window_get_visible_page (self) == NULL)
    ajul_window_show_page (self, "moves");

  gtk_window_present (GTK_WINDOW (self));
  ajul_window_addins_ready (self, first_launch);
}

void
ajul_window_show_table (AjulWindow *self,
                        AjulRuntime *runtime,
                        AjulShowFlags flags,
                        const char *title)
{
  g_autoptr (AjulRuntime) old_shown = NULL;
  g_autoptr (AjulRuntime) old_game = NULL;

  g_return_if_fail (AJUL_IS_WINDOW (self));
  g_return_if_fail (AJUL_IS_RUNTIME (runtime));

  if (ajul_window_is_closed (self))
    return;

  g_set_object (&old_shown, self->shown.runtime);
  g_set_object (&old_game, self->game.runtime);
  showing_set (&self->shown, runtime, flags, title);

  if (runtime == old_game || (flags & AJUL_SHOW_SAVED) != 0)
    showing_set (&self->game, runtime, flags, self->shown.title);

  if (self->game.runtime != old_game) {
    ajul_window_start_autosave (self);
  } else if (old_game != NULL && old_game == old_shown && runtime != old_game) {
    self->game_was_paused = ajul_runtime_get_paused (old_game);
    ajul_runtime_set_paused (old_game, TRUE);
  } else if (runtime == old_game && runtime != old_shown) {
    ajul_runtime_set_paused (runtime, self->game_was_paused);
  }

  if (runtime != old_shown) {
    attach_views (self);
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  }

  gtk_window_set_title (GTK_WINDOW (self),
                        self->shown.title != NULL ? self->shown.title : _("Ajul"));
  update (self);
  ajul_window_update_result (self);
  g_object_notify (G_OBJECT (self), "runtime");

  dismiss (self, old_shown);
  if (old_game != old_shown)
    dismiss (self, old_game);

  if (old_shown == NULL)
    appear (self);
}

void
ajul_window_show_game (AjulWindow *self)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  if (self->game.runtime != NULL)
    ajul_window_show_table (self, self->game.runtime, self->game.flags, self->game.title);
  else if (!ajul_window_is_closed (self))
    ajul_window_play_default (self);
}

AjulRuntime *
ajul_window_create_table (AjulWindow *self, AjulRecord *record)
{
  AjulRuntime *runtime;

  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);
  g_return_val_if_fail (record != NULL, NULL);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    AjulPlayerInfo *info = record->players[seat] != NULL
                             ? ajul_setup_find_player (self->catalogue, record->players[seat])
                             : NULL;

    if (info != NULL && record->names[seat] == NULL)
      record->names[seat] = ajul_setup_name_player (info, record, seat);
  }

  runtime = ajul_runtime_new (record);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *name = g_strdup (record->names[seat]);
    g_autofree char *player = g_strdup (record->players[seat]);
    g_autoptr (AjulActor) actor =
      player != NULL ? ajul_player_seat_new_for_spec (player, AJUL_SPEC_FROM_DATA, NULL) : NULL;

    if (actor != NULL)
      ajul_runtime_set_seat (runtime, seat, actor, name, player);
  }

  return runtime;
}

AjulRuntime *
ajul_window_get_runtime (AjulWindow *self)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);

  return self->shown.runtime;
}

AjulPlayback *
ajul_window_get_playback (AjulWindow *self)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);

  return self->player;
}

AjulShowFlags
ajul_window_get_flags (AjulWindow *self)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), 0);

  return self->shown.flags;
}

void
ajul_window_init_tables (AjulWindow *self)
{
  static const GActionEntry actions[] = { { "pause", pause_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  self->runtime_signals = g_signal_group_new (AJUL_TYPE_RUNTIME);
  g_signal_group_connect_swapped (self->runtime_signals, "notify", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->runtime_signals, "notify::input-seat",
                                  G_CALLBACK (input_seat_cb), self);

  self->game_signals = g_signal_group_new (AJUL_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::record", G_CALLBACK (update), self);
}

void
ajul_window_clear_tables (AjulWindow *self)
{
  g_autoptr (AjulRuntime) shown = g_steal_pointer (&self->shown.runtime);
  g_autoptr (AjulRuntime) game = g_steal_pointer (&self->game.runtime);

  attach_views (self);
  ajul_window_unload_addins (self);

  g_clear_object (&self->autosaver);
  g_clear_pointer (&self->claim, ajul_claim_free);
  g_clear_pointer (&self->shown.title, g_free);
  g_clear_pointer (&self->game.title, g_free);

  dismiss (self, shown);
  if (game != shown)
    dismiss (self, game);
}
