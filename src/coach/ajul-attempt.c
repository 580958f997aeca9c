/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-attempt.h"

#include <glib/gi18n.h>

#include "coach/puzzle/ajul-defender.h"
#include "coach/puzzle/ajul-solver.h"

typedef struct {
  AjulAttemptState state;
  RulesMove solution;
} Finding;

typedef struct {
  AjulPuzzle puzzle;
  AjulSnapshot *snapshot;
  RulesMove first_move;
  Finding finding;
} Check;

struct _AjulAttempt {
  GObject parent_instance;

  AjulPuzzle puzzle;
  AjulRuntime *runtime;
  Finding finding;
  GCancellable *cancellable; /* of the check that is under way */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (AjulAttempt, ajul_attempt, G_TYPE_OBJECT)

static void
check_free (gpointer data)
{
  ajul_snapshot_unref (((Check *) data)->snapshot);
  g_free (data);
}

static Finding
find (const AjulPuzzle *puzzle, const AjulSnapshot *snapshot, RulesMove first_move)
{
  const RulesPosition *position = &snapshot->position;
  int solver = puzzle->position.seat;

  if (snapshot->resigned != 0)
    return (Finding){ AJUL_ATTEMPT_FAILED };
  if (first_move == RULES_NO_MOVE)
    return (Finding){ AJUL_ATTEMPT_OPEN, puzzle->solutions[0] };
  if (puzzle->kind == AJUL_PUZZLE_BEST_MOVE)
    return (Finding){ ajul_puzzle_is_solution (puzzle, first_move) ? AJUL_ATTEMPT_SOLVED
                                                                   : AJUL_ATTEMPT_FAILED };

  if (!ajul_solver_reaches (position, solver, AJUL_SOLVER_TO_THE_END, 1))
    return (Finding){ AJUL_ATTEMPT_FAILED };
  if (position->phase == RULES_PHASE_OVER)
    return (Finding){ AJUL_ATTEMPT_SOLVED };

  return (Finding){ AJUL_ATTEMPT_ON_TRACK, position->seat == solver
                                             ? ajul_solver_best_move (position, solver)
                                             : RULES_NO_MOVE };
}

static void
check_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Check *check = data;

  check->finding = find (&check->puzzle, check->snapshot, check->first_move);
  g_task_return_boolean (task, TRUE);
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulAttempt *self = user_data;

  /* It is cancelled if the game has moved on, and if the attempt is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self->finding = ((const Check *) g_task_get_task_data (G_TASK (result)))->finding;
  g_signal_emit (self, changed_signal, 0);
}

static void
cancel_check (AjulAttempt *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
snapshot_changed_cb (AjulAttempt *self, GParamSpec *pspec, AjulGame *game)
{
  const AjulNode *node = ajul_game_get_node (game);
  Check check = { self->puzzle, ajul_snapshot_ref (node->snapshot) };
  g_autoptr (GTask) task = NULL;

  for (; node->parent != NULL; node = node->parent)
    check.first_move = node->snapshot->event.move;

  cancel_check (self);
  self->cancellable = g_cancellable_new ();
  self->finding.solution = RULES_NO_MOVE;

  task = g_task_new (NULL, self->cancellable, checked_cb, self);
  g_task_set_task_data (task, g_memdup2 (&check, sizeof check), check_free);
  g_task_run_in_thread (task, check_thread);
}

static void
ajul_attempt_dispose (GObject *object)
{
  AjulAttempt *self = AJUL_ATTEMPT (object);

  cancel_check (self);
  g_clear_object (&self->runtime);

  G_OBJECT_CLASS (ajul_attempt_parent_class)->dispose (object);
}

static void
ajul_attempt_class_init (AjulAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_attempt_dispose;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ajul_attempt_init (AjulAttempt *self)
{
}

AjulAttempt *
ajul_attempt_new (const AjulPuzzle *puzzle, const AjulRecord *game)
{
  int solver = puzzle->position.seat;
  AjulRecord *record;
  AjulAttempt *self;

  g_return_val_if_fail (puzzle->n_solutions > 0, NULL);

  self = g_object_new (AJUL_TYPE_ATTEMPT, NULL);
  self->puzzle = *puzzle;
  self->finding = (Finding){ AJUL_ATTEMPT_OPEN, puzzle->solutions[0] };

  record = ajul_puzzle_to_record (puzzle, FALSE);
  for (int seat = 0; game != NULL && seat < puzzle->position.n_seats; seat++)
    record->names[seat] = g_strdup (game->names[seat]);
  self->runtime = ajul_runtime_new (record);

  for (int seat = 0; seat < puzzle->position.n_seats; seat++) {
    g_autoptr (AjulActor) defender = NULL;
    g_autofree char *name = NULL;

    if (seat == solver)
      continue;

    if (puzzle->kind == AJUL_PUZZLE_WIN) {
      defender = ajul_defender_new (solver);
      /* Translators: the name of an opponent in a puzzle. %d is its seat. */
      name = g_strdup_printf (_("Defender %d"), seat + 1);
    } else {
      name = g_strdup (record->names[seat]);
    }

    ajul_runtime_set_seat (self->runtime, seat, defender, name, NULL);
  }

  g_signal_connect_object (ajul_runtime_get_game (self->runtime), "notify::snapshot",
                           G_CALLBACK (snapshot_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

const AjulPuzzle *
ajul_attempt_get_puzzle (AjulAttempt *self)
{
  return &self->puzzle;
}

AjulRuntime *
ajul_attempt_get_runtime (AjulAttempt *self)
{
  return self->runtime;
}

AjulAttemptState
ajul_attempt_get_state (AjulAttempt *self)
{
  return self->finding.state;
}

RulesMove
ajul_attempt_get_solution (AjulAttempt *self)
{
  return self->finding.solution;
}
