/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/progress/ajul-rated-play.h"

#include <glib/gi18n.h>

#include "session/ajul-rated-session.h"
#include "session/ajul-setup.h"
#include "ui/coach/ajul-start-dialog.h"
#include "ui/coach/progress/ajul-statistics-dialog.h"

static AjulRating *
get_rating (AjulWindow *window)
{
  return ajul_session_stack_get_rating (ajul_window_get_stack (window));
}

/* In the order of the setting. */
static const AjulTimeControl clocks[] = {
  { AJUL_CLOCK_NONE },
  { AJUL_CLOCK_TOTAL, 3 * 60, 2, TRUE },
  { AJUL_CLOCK_TOTAL, 10 * 60, 5, TRUE },
  { AJUL_CLOCK_TOTAL, 20 * 60, 10, TRUE },
};

static const struct {
  int level;
  const char *label;
} strengths[] = {
  { 1, NC_ ("strength of a player", "Beginner") },
  { 2, NC_ ("strength of a player", "Casual") },
  { 4, NC_ ("strength of a player", "Experienced") },
  { 6, NC_ ("strength of a player", "Expert") },
};

enum { USUAL_STRENGTH = 1 };

static void
start_cb (AjulWindow *window, GObject *dialog)
{
  GSettings *settings = ajul_window_get_settings (window);
  AjulCatalogue *catalogue = ajul_window_get_catalogue (window);
  g_autoptr (AjulSetup) setup = ajul_setup_load (settings, catalogue, FALSE);
  const char *profile = ajul_progress_get_user (ajul_window_get_progress (window))->name;
  const char *name = *profile != '\0' ? profile : setup->names[0];
  AjulRecord *record =
    ajul_rating_create_game (GPOINTER_TO_INT (g_object_get_data (dialog, "level")),
                             g_settings_get_enum (settings, "rated-seats"),
                             rules_set_of (g_settings_get_enum (settings, "rated-wall"),
                                           g_settings_get_enum (settings, "rated-factories")),
                             name != NULL && *name != '\0' ? name : NULL);

  record->time_control = clocks[g_settings_get_enum (settings, "rated-clock")];
  ajul_session_stack_show (ajul_window_get_stack (window),
                           ajul_rated_session_new (record, get_rating (window), TRUE, catalogue));
}

static void
set_rating (AjulStartDialog *dialog, int value)
{
  int level = ajul_level_nearest (value);
  g_autofree char *text = g_strdup_printf (
    /* Translators: %s is the name of a computer player. */
    _("Your rating is %d, so you will play against %s. There is no undo and there are no hints."),
       value, ajul_level_get_name (level));

  g_object_set_data (G_OBJECT (dialog), "level", GINT_TO_POINTER (level));
  ajul_start_dialog_set_description (dialog, text);
}

static void
strength_cb (AdwComboRow *row, GParamSpec *pspec, AjulStartDialog *dialog)
{
  set_rating (dialog, ajul_ledger_get_start (strengths[adw_combo_row_get_selected (row)].level));
}

static void
add_strength (AjulStartDialog *dialog)
{
  const char *labels[G_N_ELEMENTS (strengths) + 1] = { NULL };
  AdwComboRow *row;

  for (gsize i = 0; i < G_N_ELEMENTS (strengths); i++)
    labels[i] = g_dpgettext2 (NULL, "strength of a player", strengths[i].label);

  row = ajul_start_dialog_add_choice (dialog, _("Your S_trength"), NULL, labels);
  adw_combo_row_set_selected (row, USUAL_STRENGTH);
  g_signal_connect (row, "notify::selected", G_CALLBACK (strength_cb), dialog);
}

static void
add_clock (AjulStartDialog *dialog)
{
  g_auto (GStrv) labels = g_new0 (char *, G_N_ELEMENTS (clocks) + 1);

  labels[0] = g_strdup (_("No Clock"));
  for (gsize i = 1; i < G_N_ELEMENTS (clocks); i++)
    labels[i] =
      /* Translators: a clock, with the minutes for the game and the seconds added for each move. */
      g_strdup_printf (_("%1$u min + %2$u s"), clocks[i].seconds / 60, clocks[i].increment);

  ajul_start_dialog_add_choice (dialog, _("C_lock"), "rated-clock", (const char *const *) labels);
}

static void
offer_cb (AjulWindow *window, AjulRating *rating)
{
  const char *warning =
    _("Your last rated game is unfinished. It counts as lost once you move in a new one.");
  AjulStartDialog *dialog;
  guint n_games;

  g_signal_handlers_disconnect_by_func (rating, offer_cb, window);
  if (ajul_window_get_session (window) == NULL)
    return;

  dialog = ajul_start_dialog_new (window, _("Rated Game"), "");
  set_rating (dialog, ajul_rating_get_value (rating));
  ajul_rating_get_history (rating, &n_games);
  if (ajul_rating_get_open_game (rating) != NULL)
    ajul_start_dialog_set_warning (dialog, warning);
  else if (n_games == 0)
    add_strength (dialog);

  add_clock (dialog);
  ajul_start_dialog_add_format (dialog, "rated-seats", "rated-wall", "rated-factories");
  g_signal_connect_object (dialog, "start", G_CALLBACK (start_cb), window, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* It reads the file again, as another window may have added to it. */
static void
rated_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_signal_connect_object (get_rating (data), "changed", G_CALLBACK (offer_cb), data,
                           G_CONNECT_SWAPPED);
  ajul_rating_reload (get_rating (data));
}

static void
statistics_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (ajul_statistics_dialog_new (data));
}

static void
session_cb (AjulWindow *window)
{
  ajul_window_enable_action (window, "rated-again",
                             ajul_session_get_record (ajul_window_get_session (window))->rated);
}

void
ajul_add_rated_play (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "rated-again", rated_game_cb },
    { "rated-game", rated_game_cb },
    { "statistics", statistics_cb },
    { NULL },
  };

  ajul_window_add_actions (window, actions, window);
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (session_cb), window);
}
