/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-games.h"

#include <glib/gi18n.h>

#include "session/ajul-local-session.h"
#include "session/ajul-opening.h"
#include "ui/dialogs/ajul-library-dialog.h"
#include "ui/dialogs/ajul-new-game-dialog.h"

static void
start_cb (AjulSessionStack *stack, AjulRecord *record)
{
  ajul_open_record (stack, record, NULL);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *dialog =
    ajul_new_game_dialog_new (data, ajul_window_get_settings (data),
                              ajul_window_get_catalogue (data), ajul_window_get_progress (data));

  g_signal_connect_object (dialog, "start", G_CALLBACK (start_cb), ajul_window_get_stack (data),
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
library_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *dialog = ajul_library_dialog_new (data, ajul_window_get_progress (data));

  g_signal_connect_object (dialog, "open", G_CALLBACK (ajul_open_stored),
                           ajul_window_get_stack (data), G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
repeat_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_session_stack_show (
    ajul_window_get_stack (data),
    ajul_local_session_repeat (ajul_session_get_record (ajul_window_get_session (data)),
                               g_str_equal (g_action_get_name (G_ACTION (action)), "same-deals"),
                               ajul_window_get_catalogue (data)));
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulSession *session = ajul_window_get_session (data);

  ajul_session_ask_pause (session, !ajul_session_has (session, AJUL_PAUSED));
}

static void
back_to_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_session_stack_show (ajul_window_get_stack (data), NULL);
}

static void
go_below_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulSessionStack *stack = ajul_window_get_stack (data);

  if (ajul_session_stack_get_below (stack) != NULL)
    ajul_session_stack_show (stack, g_object_ref (ajul_session_stack_get_below (stack)));
}

static void
below_cb (AjulWindow *window)
{
  AjulSession *below = ajul_session_stack_get_below (ajul_window_get_stack (window));
  const char *text = NULL;

  if (below != NULL && ajul_session_has (below, AJUL_CALLING))
    text = _("It is your turn in the network game.");
  else if (below != NULL && ajul_session_has (below, AJUL_LIVE))
    text = _("The network game goes on meanwhile.");
  else if (below != NULL)
    text = _("The network game has ended.");

  ajul_banners_set (ajul_window_get_banners (window), "below", text, AJUL_BANNER_SPOKEN,
                    _("_Back to Game"), "win.go-below", NULL);
  ajul_window_enable_action (window, "go-below", below != NULL);
}

static void
saving_cb (AjulWindow *window)
{
  const GError *error = ajul_keeper_get_error (ajul_window_find (window, AJUL_TYPE_KEEPER));
  g_autofree char *text = NULL;

  if (error != NULL)
    text =
      /* Translators: %s is the reason, such as a full disk. */
      g_strdup_printf (_("You can play on, but the game is not being saved: %s"), error->message);

  ajul_banners_set (ajul_window_get_banners (window), "saving", text, AJUL_BANNER_WARNING,
                    _("_Save As…"), "win.save-as", NULL);
}

void
ajul_add_games (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "back-to-game", back_to_game_cb },
    { "go-below", go_below_cb },
    { "library", library_cb },
    { "new-game", new_game_cb },
    { "pause", pause_cb },
    { "rematch", repeat_cb },
    { "same-deals", repeat_cb },
    { NULL },
  };
  GMenu *result = ajul_window_get_menu (window, AJUL_MENU_RESULT);

  ajul_window_add_actions (window, actions, window);
  ajul_window_bind_action (window, "back-to-game", "can-return");
  ajul_window_bind_action (window, "pause", "can-pause");
  ajul_window_bind_action (window, "rematch", "can-rematch");
  ajul_window_bind_action (window, "same-deals", "can-rematch");
  g_menu_append (result, _("_Rematch"), "win.rematch");
  g_menu_append (result, _("Same _Deals Again"), "win.same-deals");

  ajul_window_watch (window, AJUL_TYPE_KEEPER, "notify::error", G_CALLBACK (saving_cb), window);
  g_signal_connect_swapped (ajul_window_get_stack (window), "notify::below", G_CALLBACK (below_cb),
                            window);
}
