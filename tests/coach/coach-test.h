/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"
#include "rules/legal.h"

G_BEGIN_DECLS

#define EMPTY_WALL "...../...../...../...../....."

/* How the analysts of a test coach behave. The counters are atomic. */
typedef struct {
  gboolean endless; /* they report, and then think until they are cancelled */
  gboolean failing;
  int n_loaded;
  int n_alive;
  int n_thinking;
} TestScript;

/* Its analysts give each move test_margin(), and report depths 1 and 2 before they answer with 3.
 */
AjulCoach *test_coach_new (TestScript *script);

/* Drops the coach, and waits until it and its analysts are gone. */
void test_coach_finish (AjulCoach *coach, TestScript *script);

/* The lead of the seat that plays @move, if the round were scored just after it. */
int test_margin (const RulesPosition *position, RulesMove move);

RulesPosition test_position (const char *text);
RulesMove test_move (const char *text);

/* Adds a move, or the deal of the record's seed if @move is RULES_NO_MOVE. */
void test_record_add (AjulRecord *record, RulesMove move);

/* A whole game in which seat 0 plays at random, and the others for the best test_margin(). */
AjulRecord *test_game_new (int n_seats, RulesSet wall, guint64 seed);

/* Give the callback the address of a NULL result. */
void test_keep_result_cb (GObject *source, GAsyncResult *result, gpointer address);
AjulReview *test_review (AjulCoach *coach, const AjulNode *end, guint threads);

/* Runs the main context for a moment. The timeout of the test ends a wait that is in vain. */
void test_turn_loop (void);

#define test_wait_until(condition)                                                                 \
  while (!(condition))                                                                             \
  test_turn_loop ()

G_END_DECLS
