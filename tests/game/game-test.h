/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-cursor.h"
#include "game/ajul-stand-in.h"

G_BEGIN_DECLS

#define TEST_TYPE_PUPPET (test_puppet_get_type ())

/* An actor that notes its mail, and answers only if it is told to play. */
G_DECLARE_FINAL_TYPE (TestPuppet, test_puppet, TEST, PUPPET, AjulActor)

struct _TestPuppet {
  AjulActor parent_instance;

  gboolean plays;
  GString *mail; /* a letter each: Snapshot, Turn, Cancel, Leave, Request */
  guint ticket;  /* of the latest turn */
  AjulEvent request;
};

TestPuppet *test_puppet_new (gboolean plays);

/* Seats a new puppet, and returns a reference to it. */
TestPuppet *test_puppet_seat (AjulRuntime *runtime, int seat, gboolean plays);

/* Checks the mail since the last check. */
#define assert_mail(puppet, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr ((puppet)->mail->str, ==, expected);                                           \
    g_string_truncate ((puppet)->mail, 0);                                                         \
  }                                                                                                \
  G_STMT_END

/* A new game with a fixed seed, in which seat 0 starts. */
AjulRecord *test_record_new (int n_seats, RulesSet wall);

/* A runtime for such a game with a person in every seat, run up to the first move. */
AjulRuntime *test_runtime_new (int n_seats);

/* Runs ticks until no mail is left. */
void test_settle (void);

AjulNode *test_node (AjulRuntime *runtime);

/* A cursor that may branch. */
AjulCursor *test_cursor_new (AjulRuntime *runtime);

/* Through a new cursor. They do not settle. */
gboolean test_undo (AjulRuntime *runtime);
gboolean test_redo (AjulRuntime *runtime);

/* A legal move: the stand-in's, or another one. */
RulesMove test_good_move (AjulRuntime *runtime);
RulesMove test_other_move (AjulRuntime *runtime);

/* Plays for the person to move, and settles. */
void test_play (AjulRuntime *runtime, RulesMove move);

G_END_DECLS
