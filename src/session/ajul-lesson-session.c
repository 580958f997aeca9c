/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-lesson-session.h"

#include <glib/gi18n.h>

struct _AjulLessonSession {
  AjulSession parent_instance;

  guint index;
  const AjulNode *start; /* where the learner is to move */
  AjulLessonStep step;
};

G_DEFINE_FINAL_TYPE (AjulLessonSession, ajul_lesson_session, AJUL_TYPE_SESSION)

static GParamSpec *step_property;

static void
ajul_lesson_session_settled (AjulSession *session)
{
  const char *refusal = _("There is no move to make on this page of the tutorial.");
  AjulLessonSession *self = AJUL_LESSON_SESSION (session);
  AjulMarks *marks = ajul_cursor_get_marks (ajul_session_get_cursor (session));
  const AjulNode *node = ajul_session_get_node (session);
  AjulLesson lesson = ajul_tutorial_get_lesson (self->index);
  AjulLessonStep step;

  if (self->step >= AJUL_LESSON_READ)
    return;
  if (node == self->start)
    step = lesson.move != RULES_NO_MOVE ? AJUL_LESSON_MOVE : AJUL_LESSON_READ;
  else if (node->depth > self->start->depth && node->snapshot->position.phase != RULES_PHASE_DEAL)
    step = AJUL_LESSON_DONE;
  else
    return;

  /* A spot would dim one end of the move. */
  if (step == AJUL_LESSON_MOVE) {
    ajul_marks_restrict (marks, lesson.move, lesson.task);
    ajul_marks_set_move (marks, self, lesson.move);
  } else {
    ajul_marks_restrict (marks, RULES_NO_MOVE, refusal);
    g_object_set (marks, "spot", lesson.spot, NULL);
  }

  self->step = step;
  g_object_notify_by_pspec (G_OBJECT (self), step_property);
}

static void
ajul_lesson_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, (int) AJUL_LESSON_SESSION (object)->step);
}

static void
ajul_lesson_session_class_init (AjulLessonSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ajul_lesson_session_get_property;
  AJUL_SESSION_CLASS (klass)->role = AJUL_ROLE_ASIDE;
  AJUL_SESSION_CLASS (klass)->settled = ajul_lesson_session_settled;

  step_property = g_param_spec_int ("step", NULL, NULL, 0, AJUL_LESSON_DONE, 0,
                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, step_property);
}

static void
ajul_lesson_session_init (AjulLessonSession *self)
{
}

AjulSession *
ajul_lesson_session_new (guint index)
{
  const int tutor = 1 - AJUL_TUTORIAL_SEAT;
  AjulLessonSession *self = g_object_new (AJUL_TYPE_LESSON_SESSION, "title", _("Tutorial"), NULL);
  AjulRecord *record = ajul_tutorial_create_record (index);
  g_autofree char *name = g_strdup (record->names[tutor]);
  AjulNode *start = record->current;
  AjulRuntime *runtime;

  /* The learner should see the tutor's move being made. */
  if (start->snapshot->event.seat == tutor)
    record->current = start->parent;

  self->index = index;
  self->start = start;
  runtime = ajul_runtime_new (record);
  ajul_runtime_set_seat (runtime, tutor, NULL, name, NULL);
  ajul_session_set_up (AJUL_SESSION (self), runtime, NULL);
  ajul_lesson_session_settled (AJUL_SESSION (self));

  if (record->current != start) {
    ajul_runtime_go_to (runtime, start);
    ajul_runtime_play_on (runtime);
  }

  return AJUL_SESSION (self);
}

guint
ajul_lesson_session_get_index (AjulLessonSession *self)
{
  return self->index;
}

AjulLessonStep
ajul_lesson_session_get_step (AjulLessonSession *self)
{
  return self->step;
}
