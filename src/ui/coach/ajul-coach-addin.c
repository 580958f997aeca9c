/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-coach-addin.h"

#include <glib/gi18n.h>

#include "ui/coach/analysis/ajul-analysis-page.h"
#include "ui/coach/analysis/ajul-hinting.h"
#include "ui/coach/editor/ajul-position-dialog.h"
#include "ui/coach/practice/ajul-rules-dialog.h"
#include "ui/coach/practice/ajul-tutoring.h"
#include "ui/coach/rating/ajul-rated-play.h"
#include "ui/coach/review/ajul-reviewing.h"

struct _AjulCoachAddin {
  GObject parent_instance;

  AjulWindow *window;
  AjulCoaching *coaching;
  AjulHinting *hinting;
  AjulPuzzling *puzzling;
  AjulRatedPlay *rated_play;
  AjulReviewing *reviewing;
  AjulTutoring *tutoring;

  GMenu *coaches;
  GtkWindow *rules; /* weak */
};

static void addin_iface_init (AjulWindowAddinInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (AjulCoachAddin,
                               ajul_coach_addin,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_WINDOW_ADDIN, addin_iface_init))

static GtkWidget *
build_analysis (AjulWindow *window, gpointer data)
{
  return ajul_analysis_page_new (data);
}

static void
analysis_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *window = AJUL_COACH_ADDIN (data)->window;
  gboolean is_shown = g_strcmp0 (ajul_window_get_visible_page (window), "analysis") == 0;

  ajul_window_show_page (window, is_shown ? NULL : "analysis");
}

static void
back_to_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_window_show_game (AJUL_COACH_ADDIN (data)->window);
}

static void
rules_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulCoachAddin *self = data;

  /* It is not kept once closed: GTK 4.18 trips when a screen reader asks for a hidden window. */
  if (self->rules == NULL)
    g_set_weak_pointer (&self->rules, ajul_rules_dialog_new (self->window));

  gtk_window_present (self->rules);
}

static void
position_done_cb (AjulCoachAddin *self, const RulesPosition *position)
{
  AjulRecord *record = ajul_record_new (position);
  g_autoptr (AjulRuntime) runtime = NULL;

  record->date = g_date_time_new_now_local ();
  runtime = ajul_window_create_table (self->window, record);
  ajul_window_show_table (self->window, runtime, AJUL_SHOW_LOCAL_GAME, NULL);
  ajul_window_show_page (self->window, "analysis");
}

static void
set_up_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulCoachAddin *self = data;
  RulesPosition position = *ajul_game_get_position (ajul_coaching_get_game (self->coaching));
  GtkWindow *dialog;

  if (position.phase == RULES_PHASE_OVER || !ajul_coaching_may_help (self->coaching))
    rules_position_init (&position, position.n_seats, position.rule_set, 0);

  dialog = ajul_position_dialog_new (GTK_WINDOW (self->window), &position);
  g_signal_connect_object (dialog, "done", G_CALLBACK (position_done_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
changed_cb (AjulCoachAddin *self)
{
  ajul_coaching_enable (self->coaching, "back-to-game",
                        (ajul_window_get_flags (self->window) & AJUL_SHOW_SAVED) == 0
                          && !ajul_runtime_is_guest (ajul_window_get_runtime (self->window)));
}

static void
list_coaches (AjulCoachAddin *self)
{
  GListModel *players = G_LIST_MODEL (ajul_window_get_catalogue (self->window));

  g_menu_remove_all (self->coaches);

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
    g_menu_append_item (self->coaches, item);
  }
}

static void
add_menu_items (AjulCoachAddin *self)
{
  static const struct {
    AjulMenu menu;
    const char *action;
    const char *label;
  } items[] = {
    { AJUL_MENU_PLAY, "win.rated-game", N_ ("_Rated Game…") },
    { AJUL_MENU_PLAY, "win.daily-puzzle", N_ ("_Daily Puzzle") },
    { AJUL_MENU_LEARN, "win.tutorial", N_ ("_Tutorial") },
    { AJUL_MENU_LEARN, "win.daily-puzzle", N_ ("_Daily Puzzle") },
    { AJUL_MENU_LEARN, "win.new-puzzle", N_ ("New _Puzzle…") },
    { AJUL_MENU_ANALYSE, "win.hint", N_ ("_Hint") },
    { AJUL_MENU_ANALYSE, "win.analysis", N_ ("_Analysis") },
    { AJUL_MENU_ANALYSE, "win.review", N_ ("Re_view Game") },
    { AJUL_MENU_ANALYSE, "win.set-up", N_ ("_Set Up Position…") },
    { AJUL_MENU_PROGRESS, "win.statistics", N_ ("Stat_istics") },
    { AJUL_MENU_HELP, "win.rules", N_ ("R_ules") },
  };
  g_autoptr (GMenuItem) back = g_menu_item_new (_("_Back to Game"), "win.back-to-game");

  for (gsize i = 0; i < G_N_ELEMENTS (items); i++)
    g_menu_append (ajul_window_get_menu (self->window, items[i].menu), _(items[i].label),
                                                                          items[i].action);

  g_menu_item_set_attribute (back, "hidden-when", "s", "action-disabled");
  g_menu_append_item (ajul_window_get_menu (self->window, AJUL_MENU_PLAY), back);

  self->coaches = g_menu_new ();
  /* Translators: a noun; the computer player that gives hints and reviews games. */
  g_menu_append_submenu (ajul_window_get_menu (self->window, AJUL_MENU_ANALYSE),
                         _("_Coach"), G_MENU_MODEL (self->coaches));
  g_signal_connect_object (ajul_window_get_catalogue (self->window), "changed",
                           G_CALLBACK (list_coaches), self, G_CONNECT_SWAPPED);
  list_coaches (self);
}

static void
ajul_coach_addin_load (AjulWindowAddin *addin, AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "analysis", analysis_cb },
    { "back-to-game", back_to_game_cb },
    { "rules", rules_cb },
    { "set-up", set_up_cb },
  };
  AjulCoachAddin *self = AJUL_COACH_ADDIN (addin);
  g_autoptr (GAction) coach = g_settings_create_action (ajul_window_get_settings (window), "coach");

  self->window = window;
  self->coaching = ajul_coaching_new (window);
  self->hinting = ajul_hinting_new (self->coaching);
  self->puzzling = ajul_puzzling_new (self->coaching);
  self->rated_play = ajul_rated_play_new (self->coaching);
  self->reviewing = ajul_reviewing_new (self->coaching, self->puzzling);
  self->tutoring = ajul_tutoring_new (self->coaching);

  ajul_coaching_add_actions (self->coaching, actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (window), coach);
  g_signal_connect_object (self->coaching, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  add_menu_items (self);

  ajul_window_add_page (window, "analysis",
                        _("Analysis"), "power-profile-performance-symbolic", build_analysis,
                           self->coaching);
  ajul_window_add_header_button (window, "win.hint", "dialog-information-symbolic", _("Hint"));
  ajul_window_add_result_button (window, "win.rated-again", _("_Next Rated Game"));
  ajul_window_add_result_button (window, "win.review", _("Re_view Game"));
  ajul_window_add_shortcut (window, "win.hint", "<Control>h", C_("shortcut", "Hint"));
  ajul_window_add_shortcut (window, "win.analysis", "<Control>e", C_("shortcut", "Analysis"));
  ajul_window_add_shortcut (window, "win.review", "<Control>r", C_("shortcut", "Review the game"));
  ajul_window_add_shortcut (window, "win.rules", "F1", C_("shortcut", "Rules"));
}

static void
ajul_coach_addin_unload (AjulWindowAddin *addin, AjulWindow *window)
{
  AjulCoachAddin *self = AJUL_COACH_ADDIN (addin);

  /* These pages use the coaching, and may be thinking. */
  ajul_window_remove_page (window, "analysis");
  ajul_window_remove_page (window, "review");

  g_clear_object (&self->tutoring);
  g_clear_object (&self->reviewing);
  g_clear_object (&self->rated_play);
  g_clear_object (&self->puzzling);
  g_clear_object (&self->hinting);
  g_clear_object (&self->coaching);
  g_clear_object (&self->coaches);
  g_clear_weak_pointer (&self->rules);
}

static void
ajul_coach_addin_ready (AjulWindowAddin *addin, AjulWindow *window, gboolean first_launch)
{
  if (first_launch)
    ajul_tutoring_offer (AJUL_COACH_ADDIN (addin)->tutoring);
}

static gboolean
ajul_coach_addin_resume (AjulWindowAddin *addin,
                         AjulWindow *window,
                         const AjulRecord *record,
                         GData **notes)
{
  return ajul_rated_play_resume (AJUL_COACH_ADDIN (addin)->rated_play, record);
}

static void
addin_iface_init (AjulWindowAddinInterface *iface)
{
  iface->load = ajul_coach_addin_load;
  iface->unload = ajul_coach_addin_unload;
  iface->ready = ajul_coach_addin_ready;
  iface->resume = ajul_coach_addin_resume;
}

static void
ajul_coach_addin_class_init (AjulCoachAddinClass *klass)
{
}

static void
ajul_coach_addin_init (AjulCoachAddin *self)
{
}
