/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-tutoring.h"

#include <glib/gi18n.h>

#include "coach/ajul-tutorial.h"
#include "ui/coach/practice/ajul-guide-page.h"
#include "ui/widgets/ajul-banner.h"

#define PAGE "tutorial"

struct _AjulTutoring {
  GObject parent_instance;

  AjulCoaching *coaching;
  AjulWindow *window;
  GtkWidget *offer;

  /* While the tutorial is on */
  AjulRuntime *runtime;
  AjulGuidePage *page;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *finish_button;
  guint index;
  const AjulNode *start; /* where the learner is to move */
  gboolean is_done;
};

G_DEFINE_FINAL_TYPE (AjulTutoring, ajul_tutoring, G_TYPE_OBJECT)

static AjulMarks *
get_marks (AjulTutoring *self)
{
  return ajul_cursor_get_marks (ajul_playback_get_cursor (ajul_window_get_playback (self->window)));
}

static void
set_spotlight (AjulTutoring *self, AjulFocus focus)
{
  static const AjulSpot spots[] = {
    [AJUL_FOCUS_NONE] = AJUL_SPOT_NONE,     [AJUL_FOCUS_BOARD] = AJUL_SPOT_BOARD,
    [AJUL_FOCUS_CENTRE] = AJUL_SPOT_CENTRE, [AJUL_FOCUS_LINES] = AJUL_SPOT_LINES,
    [AJUL_FOCUS_WALL] = AJUL_SPOT_WALL,     [AJUL_FOCUS_FLOOR] = AJUL_SPOT_FLOOR,
  };

  g_object_set (get_marks (self), "spot", spots[focus], NULL);
}

static void
announce (AjulTutoring *self)
{
  g_autofree char *text = ajul_guide_page_read (self->page);

  ajul_window_show_page (self->window, PAGE);
  ajul_window_announce (self->window, text);
}

static void
wait_for_next (AjulTutoring *self)
{
  const char *refusal = _("There is no move to make on this page of the tutorial.");

  self->is_done = TRUE;
  ajul_marks_restrict (get_marks (self), RULES_NO_MOVE, refusal);
  announce (self);
  ajul_guide_page_suggest (self->page, gtk_widget_get_visible (self->next_button)
                                         ? self->next_button
                                         : self->finish_button);
}

static void
ask_for_move (AjulTutoring *self, const AjulLesson *lesson)
{
  /* A spotlight would dim one end of the move, which the hint marks. */
  set_spotlight (self, lesson->move == RULES_NO_MOVE ? lesson->focus : AJUL_FOCUS_NONE);

  if (lesson->move == RULES_NO_MOVE) {
    wait_for_next (self);
    return;
  }

  ajul_marks_restrict (get_marks (self), lesson->move, lesson->task);
  ajul_marks_set_move (get_marks (self), self, lesson->move);
  announce (self);
}

static void
settled_cb (AjulTutoring *self)
{
  const AjulNode *node = ajul_game_get_node (ajul_coaching_get_game (self->coaching));
  AjulLesson lesson = ajul_tutorial_get_lesson (self->index);

  if (self->runtime == NULL || self->is_done)
    return;

  if (node == self->start) {
    ask_for_move (self, &lesson);
  } else if (node->depth > self->start->depth
             && node->snapshot->position.phase != RULES_PHASE_DEAL) {
    set_spotlight (self, lesson.focus);
    ajul_guide_page_set_callout (self->page, _("Well done."), "success");
    ajul_guide_page_set_text (self->page, lesson.outcome);
    wait_for_next (self);
  }
}

static void show_lesson (AjulTutoring *self, guint index);

static void
previous_cb (AjulTutoring *self)
{
  show_lesson (self, self->index - 1);
}

static void
next_cb (AjulTutoring *self)
{
  show_lesson (self, self->index + 1);
}

static void
finish_cb (AjulTutoring *self)
{
  ajul_window_show_game (self->window);
}

static void
open_page (AjulTutoring *self)
{
  self->page = AJUL_GUIDE_PAGE (ajul_guide_page_new ());
  self->previous_button = ajul_guide_page_add_button (
    self->page, C_("lesson", "_Previous"), G_CALLBACK (previous_cb), self);
  self->next_button =
    ajul_guide_page_add_button (self->page, C_("lesson", "_Next"), G_CALLBACK (next_cb), self);
  self->finish_button =
    ajul_guide_page_add_button (self->page, C_("lesson", "_Finish"), G_CALLBACK (finish_cb), self);
  ajul_coaching_open_page (self->coaching, PAGE,
                           _("Tutorial"), "accessories-dictionary-symbolic",
                              GTK_WIDGET (self->page));
}

static void
fill_page (AjulTutoring *self, const AjulLesson *lesson)
{
  guint n_lessons = ajul_tutorial_get_n_lessons ();
  /* Translators: the number of a lesson or a puzzle, and how many there are. */
  g_autofree char *caption = g_strdup_printf (_("%u of %u"), self->index + 1, n_lessons);

  ajul_guide_page_set_heading (self->page, lesson->title, caption);
  ajul_guide_page_set_text (self->page, lesson->text);
  ajul_guide_page_set_callout (self->page, lesson->task, "accent");
  ajul_guide_page_suggest (self->page, NULL);
  gtk_widget_set_sensitive (self->previous_button, self->index > 0);
  gtk_widget_set_visible (self->next_button, self->index + 1 < n_lessons);
  gtk_widget_set_visible (self->finish_button, self->index + 1 == n_lessons);
}

static void
show_lesson (AjulTutoring *self, guint index)
{
  const int tutor = 1 - AJUL_TUTORIAL_SEAT;
  AjulLesson lesson = ajul_tutorial_get_lesson (index);
  AjulRecord *record = ajul_tutorial_create_record (index);
  g_autofree char *name = g_strdup (record->names[tutor]);
  AjulNode *start = record->current;
  gboolean has_answer = start->snapshot->event.seat == tutor;

  /* The learner should see the tutor's move being made. */
  if (has_answer)
    record->current = start->parent;

  g_clear_object (&self->runtime);
  self->runtime = ajul_runtime_new (record);
  self->index = index;
  self->start = start;
  self->is_done = FALSE;
  ajul_runtime_set_seat (self->runtime, tutor, NULL, name, NULL);
  ajul_window_show_table (self->window, self->runtime, 0, _("Tutorial"));

  if (self->page == NULL)
    open_page (self);
  fill_page (self, &lesson);

  if (has_answer) {
    set_spotlight (self, AJUL_FOCUS_NONE);
    ajul_runtime_go_to (self->runtime, start);
    ajul_runtime_play_on (self->runtime);
  } else {
    ask_for_move (self, &lesson);
  }
}

static void
tutorial_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  show_lesson (data, 0);
}

static void
withdraw_offer (AjulTutoring *self)
{
  ajul_coaching_clear_banner (self->coaching, &self->offer);
}

static void
table_changed_cb (AjulTutoring *self)
{
  withdraw_offer (self);

  if (self->runtime == NULL || self->runtime == ajul_window_get_runtime (self->window))
    return;

  g_clear_object (&self->runtime);
  self->page = NULL;
  ajul_window_remove_page (self->window, PAGE);
}

static void
ajul_tutoring_dispose (GObject *object)
{
  AjulTutoring *self = AJUL_TUTORING (object);

  g_clear_object (&self->runtime);

  G_OBJECT_CLASS (ajul_tutoring_parent_class)->dispose (object);
}

static void
ajul_tutoring_class_init (AjulTutoringClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_tutoring_dispose;
}

static void
ajul_tutoring_init (AjulTutoring *self)
{
}

AjulTutoring *
ajul_tutoring_new (AjulCoaching *coaching)
{
  static const GActionEntry actions[] = { { "tutorial", tutorial_cb } };
  AjulTutoring *self = g_object_new (AJUL_TYPE_TUTORING, NULL);

  self->coaching = coaching;
  self->window = ajul_coaching_get_window (coaching);
  ajul_coaching_add_actions (coaching, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->window, "notify::runtime", G_CALLBACK (table_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (coaching, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
ajul_tutoring_offer (AjulTutoring *self)
{
  GtkWidget *decline;

  self->offer = ajul_banner_new (_("New to the game? Learn it in five minutes."));
  ajul_banner_add_button (AJUL_BANNER (self->offer), _("Start _Tutorial"), "win.tutorial");
  decline = ajul_banner_add_button (AJUL_BANNER (self->offer), _("_Dismiss"), NULL);
  g_signal_connect_object (decline, "clicked", G_CALLBACK (withdraw_offer), self,
                           G_CONNECT_SWAPPED);
  ajul_window_add_banner (self->window, self->offer);
}
