/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-tutoring.h"

#include <glib/gi18n.h>

#include "session/ajul-lesson-session.h"
#include "ui/coach/practice/ajul-guide-page.h"

#define PAGE "tutorial"

typedef struct {
  AjulWindow *window;
  guint index;
  AjulGuidePage *page; /* NULL while no lesson is shown */
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *finish_button;
} Tutoring;

static void
previous_cb (Tutoring *self)
{
  ajul_session_stack_show (ajul_window_get_stack (self->window),
                           ajul_lesson_session_new (self->index - 1));
}

static void
next_cb (Tutoring *self)
{
  ajul_session_stack_show (ajul_window_get_stack (self->window),
                           ajul_lesson_session_new (self->index + 1));
}

static void
finish_cb (Tutoring *self)
{
  ajul_session_stack_show (ajul_window_get_stack (self->window), NULL);
}

static void
open_page (Tutoring *self)
{
  self->page = g_object_new (AJUL_TYPE_GUIDE_PAGE, NULL);
  self->previous_button = ajul_guide_page_add_button (
    self->page, C_("lesson", "_Previous"), G_CALLBACK (previous_cb), self);
  self->next_button =
    ajul_guide_page_add_button (self->page, C_("lesson", "_Next"), G_CALLBACK (next_cb), self);
  self->finish_button =
    ajul_guide_page_add_button (self->page, C_("lesson", "_Finish"), G_CALLBACK (finish_cb), self);
  ajul_side_pane_open (ajul_window_get_pane (self->window), PAGE,
                       _("Tutorial"), "accessories-dictionary-symbolic", GTK_WIDGET (self->page));
}

static void
fill_page (Tutoring *self, AjulLessonStep step)
{
  AjulLesson lesson = ajul_tutorial_get_lesson (self->index);
  guint n_lessons = ajul_tutorial_get_n_lessons ();
  gboolean is_last = self->index + 1 == n_lessons;
  gboolean is_done = step == AJUL_LESSON_DONE;
  GtkWidget *onward = is_last ? self->finish_button : self->next_button;
  /* Translators: the number of a lesson or a puzzle, and how many there are. */
  g_autofree char *caption = g_strdup_printf (_("%u of %u"), self->index + 1, n_lessons);

  ajul_guide_page_set_heading (self->page, lesson.title, caption);
  ajul_guide_page_set_text (self->page, is_done ? lesson.outcome : lesson.text);
  ajul_guide_page_set_callout (self->page, is_done ? _("Well done.") : lesson.task,
                                                        is_done ? "success" : "accent");
  gtk_widget_set_sensitive (self->previous_button, self->index > 0);
  gtk_widget_set_visible (self->next_button, !is_last);
  gtk_widget_set_visible (self->finish_button, is_last);

  if (step != AJUL_LESSON_WATCH) {
    ajul_side_pane_show (ajul_window_get_pane (self->window), PAGE);
    ajul_guide_page_announce (self->page);
  }
  ajul_guide_page_suggest (self->page, step >= AJUL_LESSON_READ ? onward : NULL);
}

static void
update (Tutoring *self)
{
  AjulLessonSession *session = ajul_window_find (self->window, AJUL_TYPE_LESSON_SESSION);

  ajul_banners_remove (ajul_window_get_banners (self->window), PAGE);
  if (session == NULL) {
    self->page = NULL;
    ajul_side_pane_remove (ajul_window_get_pane (self->window), PAGE);
    return;
  }

  if (self->page == NULL)
    open_page (self);
  self->index = ajul_lesson_session_get_index (session);
  fill_page (self, ajul_lesson_session_get_step (session));
}

static void
tutorial_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_session_stack_show (ajul_window_get_stack (data), ajul_lesson_session_new (0));
}

static void
decline_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_banners_remove (ajul_window_get_banners (data), PAGE);
}

/* Whoever has played a game to its end needs the room for the result. */
static void
finished_cb (AjulWindow *window)
{
  if (ajul_session_has (ajul_window_get_session (window), AJUL_FINISHED))
    ajul_banners_remove (ajul_window_get_banners (window), PAGE);
}

static void
ready_cb (AjulWindow *window, gboolean first_launch)
{
  if (first_launch)
    ajul_banners_set (ajul_window_get_banners (window), PAGE,
                      _("New to the game? Learn it in five minutes."), AJUL_BANNER_QUIET,
                         _("Start _Tutorial"), "win.tutorial",
                            _("_Dismiss"), "win.decline-tutorial", NULL);
}

void
ajul_add_tutoring (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "decline-tutorial", decline_cb },
                                          { "tutorial", tutorial_cb },
                                          { NULL } };
  Tutoring *self = ajul_window_keep (window, g_new0 (Tutoring, 1), g_free);

  self->window = window;
  ajul_window_add_actions (window, actions, window);
  ajul_window_watch (window, AJUL_TYPE_LESSON_SESSION, "notify::step", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::finished", G_CALLBACK (finished_cb),
                     window);
  g_signal_connect (window, "ready", G_CALLBACK (ready_cb), NULL);
}
