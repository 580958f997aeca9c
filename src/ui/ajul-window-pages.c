/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* The side pane: the move log, the end screen, and the pages of add-ins. */

#include <glib/gi18n.h>

#include "ui/ajul-window-private.h"

/* Of a narrow window's height. A finished game needs less of it than one in play. */
#define PANE_SHARE 0.42
#define RESULT_SHARE 0.6

static GtkWidget *
build_log (AjulWindow *self, gpointer data)
{
  self->log = AJUL_MOVE_LOG (ajul_move_log_new ());
  g_object_set (self->log, "playback", self->player, NULL);

  if (self->shown.runtime != NULL)
    ajul_window_update_history (self);

  return GTK_WIDGET (self->log);
}

static GtkWidget *
build_result (AjulWindow *self, gpointer data)
{
  return ajul_result_view_new (ajul_window_get_record (self),
                               ajul_node_get_end (ajul_game_get_node (ajul_window_get_game (self))),
                               G_MENU_MODEL (self->result_actions));
}

static void
remove_result (AjulWindow *self)
{
  if (self->result_node != NULL) {
    self->result_node = NULL;
    ajul_window_remove_page (self, "result");
  }
}

void
ajul_window_update_result (AjulWindow *self)
{
  AjulNode *node = ajul_game_get_node (ajul_window_get_game (self));
  AjulNode *end = ajul_node_get_end (node);
  gboolean wanted =
    (self->shown.flags & AJUL_SHOW_RESULT) != 0 && ajul_snapshot_is_finished (end->snapshot);

  if (wanted && end == self->result_node)
    return;

  remove_result (self);
  if (!wanted)
    return;

  self->result_node = end;
  ajul_window_add_page (self, "result", _("Result"), "starred-symbolic", build_result, NULL);

  if (node == end)
    ajul_window_show_page (self, "result");
}

void
ajul_window_reset_pages (AjulWindow *self)
{
  if (self->log != NULL)
    g_object_set (self->log, "playback", self->player, NULL);

  remove_result (self);
}

typedef struct {
  AjulWindow *window;
  AjulPageFunc build;
  gpointer data;
} Page;

static GtkWidget *
build_page (gpointer data)
{
  const Page *page = data;

  return page->build (page->window, page->data);
}

void
ajul_window_add_page (AjulWindow *self,
                      const char *name,
                      const char *title,
                      const char *icon_name,
                      AjulPageFunc build,
                      gpointer data)
{
  const Page page = { self, build, data };

  g_return_if_fail (AJUL_IS_WINDOW (self));

  ajul_side_pane_add (self->pane, name, title, icon_name, build_page,
                      g_memdup2 (&page, sizeof page));
}

void
ajul_window_remove_page (AjulWindow *self, const char *name)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  /* The pane goes back to how the person had it. */
  if (g_strcmp0 (ajul_window_get_visible_page (self), name) == 0)
    ajul_window_show_page (self, g_settings_get_boolean (self->settings, "show-moves")
                                     && self->shown.runtime != NULL
                                   ? "moves"
                                   : NULL);

  ajul_side_pane_remove (self->pane, name);
}

void
ajul_window_show_page (AjulWindow *self, const char *name)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  ajul_side_pane_show (self->pane, name);
}

const char *
ajul_window_get_visible_page (AjulWindow *self)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);

  return self->pane != NULL ? ajul_side_pane_get_visible_page (self->pane) : NULL;
}

void
ajul_window_add_result_button (AjulWindow *self, const char *action, const char *label)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  g_menu_append (self->result_actions, label, action);
}

static void
page_changed_cb (AjulWindow *self)
{
  const char *page = ajul_window_get_visible_page (self);
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "side-pane");

  if (ajul_window_is_closed (self))
    return;

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (page != NULL));
  g_object_set (self->split, "end-share",
                g_strcmp0 (page, "result") == 0 ? RESULT_SHARE : PANE_SHARE, NULL);
  g_object_notify (G_OBJECT (self), "visible-page");
}

static void
side_pane_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *self = data;
  gboolean show = ajul_window_get_visible_page (self) == NULL;

  g_settings_set_boolean (self->settings, "show-moves", show);
  ajul_window_show_page (self, show ? ajul_side_pane_get_last_page (self->pane) : NULL);

  if (!show)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
ajul_window_init_pages (AjulWindow *self)
{
  static const GActionEntry actions[] = { { "side-pane", side_pane_cb, NULL, "false" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->pane, "page-changed", G_CALLBACK (page_changed_cb), self,
                           G_CONNECT_SWAPPED);

  self->result_actions = g_menu_new ();
  ajul_window_add_result_button (self, "win.rematch", _("_Rematch"));
  ajul_window_add_result_button (self, "win.same-deals", _("Same _Deals Again"));
  ajul_window_add_page (self, "moves", _("Moves"), "view-list-symbolic", build_log, NULL);
}
