/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-reviewing.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-coaching.h"
#include "ui/coach/review/ajul-review-page.h"

#define PAGE "review"

typedef struct {
  AjulWindow *window;
  AjulReviewSession *last; /* so that coming back to it takes no time */
} Reviewing;

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Reviewing *self = data;

  if (ajul_window_find (self->window, AJUL_TYPE_REVIEW_SESSION) != NULL)
    ajul_side_pane_show (ajul_window_get_pane (self->window), PAGE);
  else
    ajul_session_stack_show (ajul_window_get_stack (self->window),
                             ajul_review_session_new (ajul_window_get_session (self->window),
                                                      ajul_coaching_get_coach (self->window),
                                                      self->last));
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
session_cb (Reviewing *self)
{
  AjulReviewSession *session = ajul_window_find (self->window, AJUL_TYPE_REVIEW_SESSION);
  AjulSidePane *pane = ajul_window_get_pane (self->window);

  ajul_side_pane_remove (pane, PAGE);
  ajul_window_enable_action (self->window, "practise", FALSE);
  if (session == NULL)
    return;

  g_set_object (&self->last, session);
  g_signal_connect_object (session, "done", G_CALLBACK (done_cb), self->window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ajul_side_pane_open (pane, PAGE,
                       C_("noun", "Review"), "edit-find-symbolic",
                           ajul_review_page_new (self->window, session));
  if (ajul_review_session_get_review (session) == NULL)
    ajul_window_announce (self->window, _("Reviewing the game…"));
}

static void
reviewing_free (gpointer data)
{
  g_clear_object (&((Reviewing *) data)->last);
  g_free (data);
}

void
ajul_add_reviewing (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "review", review_cb }, { NULL } };
  Reviewing *self = ajul_window_keep (window, g_new0 (Reviewing, 1), reviewing_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_bind_action (window, "review", "can-review");
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (session_cb), self);
}
