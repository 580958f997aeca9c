/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"

G_DEFINE_FINAL_TYPE (TestPuppet, test_puppet, AJUL_TYPE_ACTOR)

static void
test_puppet_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  TestPuppet *self = TEST_PUPPET (actor);

  g_string_append_c (self->mail, "STCLR"[message->kind]);

  if (message->kind == AJUL_MESSAGE_REQUEST)
    self->request = message->event;
  if (message->kind == AJUL_MESSAGE_TURN)
    self->ticket = message->ticket;
  if (message->kind == AJUL_MESSAGE_TURN && self->plays)
    ajul_runtime_answer_move (runtime, message->ticket,
                              ajul_stand_in_move (&message->snapshot->position));
}

static void
test_puppet_finalize (GObject *object)
{
  g_string_free (TEST_PUPPET (object)->mail, TRUE);

  G_OBJECT_CLASS (test_puppet_parent_class)->finalize (object);
}

static void
test_puppet_class_init (TestPuppetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = test_puppet_finalize;
  AJUL_ACTOR_CLASS (klass)->receive = test_puppet_receive;
}

static void
test_puppet_init (TestPuppet *self)
{
  self->mail = g_string_new (NULL);
}

TestPuppet *
test_puppet_new (gboolean plays)
{
  TestPuppet *self = g_object_new (TEST_TYPE_PUPPET, NULL);

  self->plays = plays;

  return self;
}

TestPuppet *
test_puppet_seat (AjulRuntime *runtime, int seat, gboolean plays)
{
  TestPuppet *self = test_puppet_new (plays);

  ajul_runtime_set_seat (runtime, seat, AJUL_ACTOR (self), NULL, "puppet");

  return self;
}

AjulRecord *
test_record_new (int n_seats, RulesSet wall)
{
  RulesPosition position;
  AjulRecord *record;

  rules_position_init (&position, n_seats, wall, 0);
  record = ajul_record_new (&position);
  record->has_seed = TRUE;
  record->seed = 1;

  return record;
}

AjulRuntime *
test_runtime_new (int n_seats)
{
  AjulRuntime *runtime = ajul_runtime_new (test_record_new (n_seats, RULES_WALL_COLOURED));

  test_settle ();

  return runtime;
}

void
test_settle (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

AjulNode *
test_node (AjulRuntime *runtime)
{
  return ajul_game_get_node (ajul_runtime_get_game (runtime));
}

AjulCursor *
test_cursor_new (AjulRuntime *runtime)
{
  AjulCursor *cursor = ajul_cursor_new (runtime);

  g_object_set (cursor, "can-branch", TRUE, NULL);

  return cursor;
}

gboolean
test_undo (AjulRuntime *runtime)
{
  g_autoptr (AjulCursor) cursor = test_cursor_new (runtime);

  return ajul_cursor_undo (cursor);
}

gboolean
test_redo (AjulRuntime *runtime)
{
  g_autoptr (AjulCursor) cursor = test_cursor_new (runtime);

  return ajul_cursor_redo (cursor);
}

RulesMove
test_good_move (AjulRuntime *runtime)
{
  return ajul_stand_in_move (&test_node (runtime)->snapshot->position);
}

RulesMove
test_other_move (AjulRuntime *runtime)
{
  int n_moves;
  const RulesMove *moves = ajul_game_get_moves (ajul_runtime_get_game (runtime), &n_moves);

  g_assert_cmpint (n_moves, >, 1);

  return moves[moves[0] == test_good_move (runtime)];
}

void
test_play (AjulRuntime *runtime, RulesMove move)
{
  g_assert_true (ajul_runtime_play (runtime, move));
  test_settle ();
}
