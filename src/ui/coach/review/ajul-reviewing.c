/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-reviewing.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-coaching.h"
#include "ui/coach/review/ajul-review-page.h"

#define PAGE "review"

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AjulSessionStack *stack = ajul_window_get_stack (window);

  if (ajul_window_find (window, AJUL_TYPE_REVIEW_SESSION) != NULL)
    ajul_side_pane_show (ajul_window_get_pane (window), PAGE);
  else
    ajul_session_stack_show (stack, ajul_review_session_new (ajul_window_get_session (window),
                                                             ajul_coaching_get_coach (window),
                                                             ajul_window_get_progress (window)));
}

static void
done_cb (AjulWindow *window, const GError *error)
{
  if (error == NULL) {
    ajul_window_announce (window, _("The review is ready."));
  } else {
    ajul_session_stack_show (ajul_window_get_stack (window), NULL);
    ajul_window_show_error (window, _("Could Not Review Game"), error->message);
  }
}

static void
session_cb (AjulWindow *window)
{
  AjulReviewSession *session = ajul_window_find (window, AJUL_TYPE_REVIEW_SESSION);
  AjulSidePane *pane = ajul_window_get_pane (window);

  ajul_side_pane_remove (pane, PAGE);
  ajul_window_enable_action (window, "practise", FALSE);
  if (session == NULL)
    return;

  g_signal_connect_object (session, "done", G_CALLBACK (done_cb), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ajul_side_pane_open (pane, PAGE,
                       C_("noun", "Review"), "edit-find-symbolic",
                           ajul_review_page_new (window, session));
  ajul_window_announce (window, _("Reviewing the game…"));
}

void
ajul_add_reviewing (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "review", review_cb }, { NULL } };

  ajul_window_add_actions (window, actions, window);
  ajul_window_bind_action (window, "review", "can-review");
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (session_cb), window);
}
