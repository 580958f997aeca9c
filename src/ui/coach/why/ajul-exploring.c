/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/why/ajul-exploring.h"

#include <glib/gi18n.h>

#define NAME "line"

typedef struct {
  AjulWindow *window;
  AjulLineRow *row; /* that has the table, or NULL */
} Exploring;

static void
leave (Exploring *self)
{
  g_autoptr (AjulLineRow) row = g_steal_pointer (&self->row);

  if (row == NULL)
    return;

  ajul_table_view_set_playback (ajul_window_get_table_view (self->window),
                                ajul_window_find (self->window, AJUL_TYPE_PLAYBACK));
  ajul_banners_remove (ajul_window_get_banners (self->window), NAME);
  ajul_window_enable_action (self->window, "leave-line", FALSE);
  ajul_line_row_step_to (row, AJUL_NO_STEP);
}

void
ajul_exploring_follow (AjulWindow *window, AjulLineRow *row)
{
  Exploring *self = g_object_get_data (G_OBJECT (window), NAME);
  AjulPlayback *playback = ajul_line_row_get_playback (row);

  if (ajul_window_get_session (window) == NULL || (playback == NULL && row != self->row))
    return;

  leave (self);
  if (playback == NULL)
    return;

  self->row = g_object_ref (row);
  ajul_table_view_set_playback (ajul_window_get_table_view (window), playback);
  ajul_window_enable_action (window, "leave-line", TRUE);
  ajul_banners_set (ajul_window_get_banners (window), NAME,
                    _("This is a line of play, not the game."), AJUL_BANNER_QUIET,
                       _("_Leave Line"), "win.leave-line", NULL);
}

static void
leave_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  leave (data);
}

static void
exploring_free (gpointer data)
{
  g_clear_object (&((Exploring *) data)->row);
  g_free (data);
}

void
ajul_add_exploring (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "leave-line", leave_cb }, { NULL } };
  Exploring *self = ajul_window_keep (window, g_new0 (Exploring, 1), exploring_free);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->window = window;
  g_object_set_data (G_OBJECT (window), NAME, self);
  ajul_window_add_actions (window, actions, self);
  ajul_window_enable_action (window, "leave-line", FALSE);
  ajul_window_watch (window, AJUL_TYPE_GAME, "notify::snapshot", G_CALLBACK (leave), self);

  /* It comes before the Escape that leaves a review or a puzzle. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                      gtk_named_action_new ("win.leave-line")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
