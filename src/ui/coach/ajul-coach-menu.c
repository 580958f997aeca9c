/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-coach-menu.h"

#include <glib/gi18n.h>

#include "session/ajul-opening.h"
#include "ui/coach/analysis/ajul-analysis-page.h"
#include "ui/coach/editor/ajul-position-dialog.h"
#include "ui/coach/practice/ajul-rules-dialog.h"

typedef struct {
  AjulWindow *window;
  GtkWindow *rules; /* weak */
} Menu;

static void
analysis_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulSidePane *pane = ajul_window_get_pane (((Menu *) data)->window);
  gboolean is_shown = g_strcmp0 (ajul_side_pane_get_visible_page (pane), "analysis") == 0;

  ajul_side_pane_show (pane, is_shown ? NULL : "analysis");
}

static void
rules_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Menu *self = data;

  /* It is not kept once closed: GTK 4.18 trips when a screen reader asks for a hidden window. */
  if (self->rules == NULL)
    g_set_weak_pointer (&self->rules, ajul_rules_dialog_new (self->window));

  gtk_window_present (self->rules);
}

static void
position_done_cb (AjulWindow *window, const RulesPosition *position)
{
  AjulRecord *record = ajul_record_new (position);

  record->date = g_date_time_new_now_local ();
  ajul_open_record (ajul_window_get_stack (window), record, NULL);
  ajul_side_pane_show (ajul_window_get_pane (window), "analysis");
}

static void
set_up_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *window = ((Menu *) data)->window;
  AjulSession *session = ajul_window_get_session (window);
  RulesPosition position = ajul_session_get_node (session)->snapshot->position;
  GtkWindow *dialog;

  if (position.phase == RULES_PHASE_OVER || !ajul_session_has (session, AJUL_CAN_HELP))
    rules_position_init (&position, position.n_seats, position.rule_set, 0);

  dialog = ajul_position_dialog_new (GTK_WINDOW (window), &position);
  g_signal_connect_object (dialog, "done", G_CALLBACK (position_done_cb), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
list_coaches (GMenu *coaches, GListModel *players)
{
  g_menu_remove_all (coaches);

  for (guint i = 0; i < g_list_model_get_n_items (players); i++) {
    g_autoptr (AjulPlayerInfo) info = g_list_model_get_item (players, i);
    g_autoptr (GString) label = g_string_new (ajul_player_info_get_name (info));
    g_autoptr (GMenuItem) item = NULL;

    if (!ajul_player_info_get_usable (info) || !ajul_player_info_get_analyst (info))
      continue;

    /* A name has no mnemonic. */
    g_string_replace (label, "_", "__", 0);
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "win.coach", "s", ajul_player_info_get_id (info));
    g_menu_append_item (coaches, item);
  }
}

static void
add_items (AjulWindow *window)
{
  static const struct {
    AjulMenu menu;
    const char *action;
    const char *label;
  } items[] = {
    { AJUL_MENU_PLAY, "win.rated-game", N_ ("_Rated Game…") },
    { AJUL_MENU_PLAY, "win.daily-puzzle", N_ ("_Daily Puzzle") },
    { AJUL_MENU_LEARN, "win.tutorial", N_ ("_Tutorial") },
    { AJUL_MENU_LEARN, "win.rules", N_ ("R_ules") },
    { AJUL_MENU_LEARN, "win.daily-puzzle", N_ ("_Daily Puzzle") },
    { AJUL_MENU_LEARN, "win.new-puzzle", N_ ("New _Puzzle…") },
    { AJUL_MENU_LEARN, "win.deck", N_ ("Practise _Mistakes") },
    { AJUL_MENU_ANALYSE, "win.hint", N_ ("_Hint") },
    { AJUL_MENU_ANALYSE, "win.threat", N_ ("Thr_eat") },
    { AJUL_MENU_ANALYSE, "win.analysis", N_ ("_Analysis") },
    { AJUL_MENU_ANALYSE, "win.review", N_ ("Re_view Game") },
    { AJUL_MENU_ANALYSE, "win.set-up", N_ ("_Set Up Position…") },
    { AJUL_MENU_ANALYSE, "win.follow", N_ ("_Follow a Game…") },
    { AJUL_MENU_PROGRESS, "win.statistics", N_ ("Stat_istics") },
    { AJUL_MENU_RESULT, "win.rated-again", N_ ("_Next Rated Game") },
    { AJUL_MENU_RESULT, "win.review", N_ ("Re_view Game") },
  };
  AjulCatalogue *catalogue = ajul_window_get_catalogue (window);
  g_autoptr (GMenu) coaches = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (items); i++)
    g_menu_append (ajul_window_get_menu (window, items[i].menu), _(items[i].label),
                                                                    items[i].action);
  ajul_window_add_passing_item (window, AJUL_MENU_PLAY, _("_Back to Game"), "win.back-to-game");

  g_menu_append_submenu (
    ajul_window_get_menu (window, AJUL_MENU_ANALYSE),
    /* Translators: a noun; the computer player that gives hints and reviews games. */
    _("_Coach"), G_MENU_MODEL (coaches));
  g_signal_connect_object (catalogue, "changed", G_CALLBACK (list_coaches), coaches,
                           G_CONNECT_SWAPPED);
  list_coaches (coaches, G_LIST_MODEL (catalogue));
}

static void
menu_free (gpointer data)
{
  g_clear_weak_pointer (&((Menu *) data)->rules);
  g_free (data);
}

void
ajul_add_coach (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "analysis", analysis_cb },
    { "rules", rules_cb },
    { "set-up", set_up_cb },
    { NULL },
  };
  Menu *self = ajul_window_keep (window, g_new0 (Menu, 1), menu_free);
  g_autoptr (GAction) coach = g_settings_create_action (ajul_window_get_settings (window), "coach");

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  g_action_map_add_action (G_ACTION_MAP (window), coach);
  add_items (window);
  ajul_side_pane_add (ajul_window_get_pane (window), "analysis",
                      _("Analysis"), "power-profile-performance-symbolic", ajul_analysis_page_new,
                         window);
}
