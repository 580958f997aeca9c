/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-visiting.h"

#include <glib/gi18n.h>

#include "session/ajul-visited-session.h"
#include "ui/net/ajul-join-dialog.h"

static void
update (AjulWindow *window)
{
  AjulVisitedSession *session = ajul_window_find (window, AJUL_TYPE_VISITED_SESSION);
  g_autofree char *notice = NULL;

  if (session != NULL)
    g_object_get (session, "notice", &notice, NULL);

  ajul_window_enable_action (window, "leave-table", session != NULL);
  ajul_banners_set (ajul_window_get_banners (window), "visit", notice, AJUL_BANNER_SPOKEN,
                    _("_Leave Table"), "win.leave-table", NULL);
}

static gboolean
open_text_cb (AjulWindow *window, const char *text)
{
  g_autofree char *invitation = ajul_invitation_find (text);

  if (invitation != NULL)
    gtk_window_present (ajul_join_dialog_new (window, invitation));

  return invitation != NULL;
}

static void
join_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (ajul_join_dialog_new (data, NULL));
}

static void
leave_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_session_stack_show (ajul_window_get_stack (data), NULL);
}

void
ajul_add_visiting (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "join", join_cb },
                                          { "leave-table", leave_cb },
                                          { NULL } };

  ajul_window_add_actions (window, actions, window);
  ajul_window_watch (window, AJUL_TYPE_VISITED_SESSION, "notify::notice", G_CALLBACK (update),
                     window);
  ajul_window_add_passing_item (window, AJUL_MENU_NETWORK, _("_Leave Table"), "win.leave-table");
  g_signal_connect (window, "open-text", G_CALLBACK (open_text_cb), NULL);
}
