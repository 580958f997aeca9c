/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-marks.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

enum { AJUL_TUTORIAL_SEAT = 0 }; /* the learner's */

/* One page of the tutorial: a position, something to read and at most one move to make. The texts
 * are translated and plain.
 */
typedef struct {
  const char *title;
  const char *text;
  RulesMove move;      /* the one move that is allowed; RULES_NO_MOVE on a page to read */
  const char *task;    /* asks for the move, and is the refusal of any other; else NULL */
  const char *outcome; /* tells what the move did, once it has been shown; else NULL */
  AjulSpot spot;       /* lit up once there is no move to make */
} AjulLesson;

guint ajul_tutorial_get_n_lessons (void);
AjulLesson ajul_tutorial_get_lesson (guint index);

/* The game of a lesson, for ajul_runtime_new(), standing where the learner is to move. It is the
 * previous lesson's game after the other seat's answer, or a new one.
 */
AjulRecord *ajul_tutorial_create_record (guint index);

G_END_DECLS
