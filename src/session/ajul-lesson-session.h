/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-tutorial.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LESSON_SESSION (ajul_lesson_session_get_type ())

/* One page of the tutorial. It marks the move to make, and refuses all others.
 *
 * Properties:
 *   step  int: an AjulLessonStep
 */
G_DECLARE_FINAL_TYPE (AjulLessonSession, ajul_lesson_session, AJUL, LESSON_SESSION, AjulSession)

typedef enum {
  AJUL_LESSON_WATCH, /* the tutor moves first */
  AJUL_LESSON_MOVE,
  AJUL_LESSON_READ, /* there is no move to make */
  AJUL_LESSON_DONE, /* the move has been made, and shown */
} AjulLessonStep;

AjulSession *ajul_lesson_session_new (guint index);
guint ajul_lesson_session_get_index (AjulLessonSession *self);
AjulLessonStep ajul_lesson_session_get_step (AjulLessonSession *self);

G_END_DECLS
