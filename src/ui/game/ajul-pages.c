/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-pages.h"

#include <glib/gi18n.h>

#include "ui/widgets/ajul-move-log.h"
#include "ui/widgets/ajul-result-view.h"

/* Of a narrow window's height. The table matters less beside a result, or while chatting. */
#define PANE_SHARE 0.42
#define LARGE_SHARE 0.6

typedef struct {
  AjulWindow *window;
  AjulSidePane *pane;
  const AjulNode *end; /* that the result page is for */
} Pages;

static GtkWidget *
build_log (gpointer window)
{
  GtkWidget *log = g_object_new (AJUL_TYPE_MOVE_LOG, NULL);

  g_object_bind_property (ajul_window_get_table_view (window), "playback", log, "playback",
                          G_BINDING_SYNC_CREATE);

  return log;
}

static void
show_rating (AjulResultView *view, AjulRating *rating, const AjulRecord *record)
{
  const AjulRatedGame *game = ajul_rating_find_game (rating, record);

  if (game != NULL)
    ajul_result_view_show_rating (view, game->before, game->after);
}

/* The game may count only after its result is shown. */
static void
rating_cb (AjulResultView *view, AjulRating *rating)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (view));
  AjulSession *session = window != NULL ? ajul_window_get_session (AJUL_WINDOW (window)) : NULL;

  if (session != NULL)
    show_rating (view, rating, ajul_session_get_record (session));
}

static GtkWidget *
build_result (gpointer data)
{
  Pages *self = data;
  const AjulRecord *record = ajul_session_get_record (ajul_window_get_session (self->window));
  AjulCompany *company = ajul_window_find (self->window, AJUL_TYPE_COMPANY);
  GtkWidget *view = ajul_result_view_new (
    record, self->end, G_MENU_MODEL (ajul_window_get_menu (self->window, AJUL_MENU_RESULT)));

  if (company != NULL)
    ajul_result_view_follow_series (AJUL_RESULT_VIEW (view), company);

  /* Only the main line has counted. */
  if (record->rated && self->end == ajul_node_get_main_end (record->root)) {
    AjulRating *rating = ajul_session_stack_get_rating (ajul_window_get_stack (self->window));

    g_signal_connect_object (rating, "changed", G_CALLBACK (rating_cb), view, G_CONNECT_SWAPPED);
    show_rating (AJUL_RESULT_VIEW (view), rating, record);
  }

  return view;
}

static void
update_result (Pages *self)
{
  AjulSession *session = ajul_window_get_session (self->window);
  AjulNode *node = ajul_session_get_node (session);
  gboolean wanted =
    ajul_session_has (session, AJUL_HAS_RESULT) && ajul_node_line_is_finished (node);
  const AjulNode *before = self->end;

  self->end = wanted ? ajul_node_get_end (node) : NULL;
  if (self->end != before)
    ajul_side_pane_remove (self->pane, "result");
  if (self->end != before && wanted)
    ajul_side_pane_add (self->pane, "result", _("Result"), "starred-symbolic", build_result, self);
  if (self->end != before && node == self->end && !ajul_window_is_typing (self->window))
    ajul_side_pane_show (self->pane, "result");
}

static void
page_changed_cb (Pages *self)
{
  const char *page = ajul_side_pane_get_visible_page (self->pane);
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->window), "side-pane");

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (page != NULL));
  g_object_set (gtk_widget_get_parent (GTK_WIDGET (self->pane)), "end-share",
                g_strcmp0 (page, "result") == 0 || g_strcmp0 (page, "chat") == 0 ? LARGE_SHARE
                                                                                 : PANE_SHARE,
                NULL);
}

static void
side_pane_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Pages *self = data;
  gboolean show = ajul_side_pane_get_visible_page (self->pane) == NULL;

  /* When a page goes, the pane goes back to how the person had it. */
  g_settings_set_boolean (ajul_window_get_settings (self->window), "show-moves", show);
  ajul_side_pane_set_home (self->pane, show ? "moves" : NULL);
  ajul_side_pane_show (self->pane, show ? ajul_side_pane_get_last_page (self->pane) : NULL);

  if (!show)
    gtk_widget_grab_focus (GTK_WIDGET (ajul_window_get_table_view (self->window)));
}

void
ajul_add_pages (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "side-pane", side_pane_cb, NULL, "false" }, { NULL } };
  Pages *self = ajul_window_keep (window, g_new0 (Pages, 1), g_free);

  *self = (Pages){ window, ajul_window_get_pane (window) };
  ajul_window_add_actions (window, actions, self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "settled", G_CALLBACK (update_result), self);
  g_signal_connect_swapped (self->pane, "page-changed", G_CALLBACK (page_changed_cb), self);
  ajul_side_pane_add (self->pane, "moves", _("Moves"), "view-list-symbolic", build_log, window);

  if (g_settings_get_boolean (ajul_window_get_settings (window), "show-moves")) {
    ajul_side_pane_set_home (self->pane, "moves");
    ajul_side_pane_show (self->pane, "moves");
  }
}
