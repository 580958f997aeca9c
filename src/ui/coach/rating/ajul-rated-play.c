/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/rating/ajul-rated-play.h"

#include <glib/gi18n.h>

#include "session/ajul-rated-session.h"
#include "session/ajul-setup.h"
#include "ui/coach/ajul-start-dialog.h"
#include "ui/coach/rating/ajul-statistics-dialog.h"

static AjulRating *
get_rating (AjulWindow *window)
{
  return ajul_session_stack_get_rating (ajul_window_get_stack (window));
}

static void
start_cb (AjulWindow *window)
{
  GSettings *settings = ajul_window_get_settings (window);
  AjulCatalogue *catalogue = ajul_window_get_catalogue (window);
  g_autoptr (AjulSetup) setup = ajul_setup_load (settings, catalogue, FALSE);
  const char *name = setup->names[0];
  AjulRecord *record =
    ajul_rating_create_game (get_rating (window), g_settings_get_enum (settings, "rated-seats"),
                             rules_set_of (g_settings_get_enum (settings, "rated-wall"),
                                           g_settings_get_enum (settings, "rated-factories")),
                             name != NULL && *name != '\0' ? name : NULL);

  ajul_session_stack_show (ajul_window_get_stack (window),
                           ajul_rated_session_new (record, get_rating (window), TRUE, catalogue));
}

static void
offer_cb (AjulWindow *window, AjulRating *rating)
{
  const char *warning =
    _("Your last rated game is unfinished. It counts as lost once you move in a new one.");
  int value = ajul_rating_get_value (rating);
  /* Translators: %s is the name of a computer player. */
  g_autofree char *text = g_strdup_printf (
    _("Your rating is %d, so you will play against %s. There is no undo and there are no hints."),
       value, ajul_level_get_name (ajul_level_nearest (value)));
  AjulStartDialog *dialog;

  g_signal_handlers_disconnect_by_func (rating, offer_cb, window);
  if (ajul_window_get_session (window) == NULL)
    return;

  dialog = ajul_start_dialog_new (window, _("Rated Game"), text);
  if (ajul_rating_get_open_game (rating) != NULL)
    ajul_start_dialog_set_warning (dialog, warning);

  ajul_start_dialog_add_format (dialog, "rated-seats", "rated-wall", "rated-factories");
  g_signal_connect_object (dialog, "start", G_CALLBACK (start_cb), window, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Both read the file again, as another window may have added to it. */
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
  ajul_rating_reload (get_rating (data));
  gtk_window_present (ajul_statistics_dialog_new (data, get_rating (data)));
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
