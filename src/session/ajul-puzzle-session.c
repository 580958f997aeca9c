/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-puzzle-session.h"

#include <glib/gi18n.h>

#include "base/ajul-work.h"
#include "coach/puzzle/ajul-defender.h"
#include "coach/puzzle/ajul-solver.h"

typedef struct {
  AjulPuzzleState state;
  RulesMove solution;
} Finding;

typedef struct {
  AjulPuzzle puzzle;
  AjulSnapshot *snapshot;
  RulesMove first_move;
} Check;

struct _AjulPuzzleSession {
  AjulSession parent_instance;

  AjulPuzzle puzzle;
  Finding finding;
};

G_DEFINE_FINAL_TYPE (AjulPuzzleSession, ajul_puzzle_session, AJUL_TYPE_SESSION)

static GParamSpec *state_property;

static Finding
find (const AjulPuzzle *puzzle, const AjulSnapshot *snapshot, RulesMove first_move)
{
  const RulesPosition *position = &snapshot->position;
  int solver = puzzle->position.seat;

  if (snapshot->resigned != 0)
    return (Finding){ AJUL_PUZZLE_FAILED };
  if (first_move == RULES_NO_MOVE)
    return (Finding){ AJUL_PUZZLE_OPEN, puzzle->solutions[0] };
  if (puzzle->kind == AJUL_PUZZLE_BEST_MOVE)
    return (Finding){ ajul_puzzle_is_solution (puzzle, first_move) ? AJUL_PUZZLE_SOLVED
                                                                   : AJUL_PUZZLE_FAILED };

  if (!ajul_solver_reaches (position, solver, AJUL_SOLVER_TO_THE_END, 1))
    return (Finding){ AJUL_PUZZLE_FAILED };
  if (position->phase == RULES_PHASE_OVER)
    return (Finding){ AJUL_PUZZLE_SOLVED };

  return (Finding){ AJUL_PUZZLE_ON_TRACK, position->seat == solver
                                            ? ajul_solver_best_move (position, solver)
                                            : RULES_NO_MOVE };
}

static gpointer
run_check (AjulJob *job, GError **error)
{
  const Check *check = job->data;
  Finding finding = find (&check->puzzle, check->snapshot, check->first_move);

  return g_memdup2 (&finding, sizeof finding);
}

static void
check_free (gpointer data)
{
  ajul_snapshot_unref (((Check *) data)->snapshot);
  g_free (data);
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Finding *finding = ajul_work_finish (result, NULL);
  const Check *check = ajul_work_get_job (result)->data;
  AjulPuzzleSession *self = data;

  if (finding == NULL || check->snapshot != ajul_session_get_node (data)->snapshot)
    return;

  self->finding = *finding;
  if (finding->state == AJUL_PUZZLE_SOLVED)
    ajul_session_grant (data, AJUL_CAN_BRANCH | AJUL_CAN_HELP);
  g_object_notify_by_pspec (data, state_property);
}

static void
moved_cb (AjulPuzzleSession *self)
{
  const AjulNode *node = ajul_session_get_node (AJUL_SESSION (self));
  Check check = { self->puzzle, ajul_snapshot_ref (node->snapshot) };

  for (; node->parent != NULL; node = node->parent)
    check.first_move = node->snapshot->event.move;

  self->finding.solution = RULES_NO_MOVE;
  ajul_work_start ((AjulWork){ run_check, check_free, g_free }, NULL,
                   g_memdup2 (&check, sizeof check),
                   ajul_session_get_cancellable (AJUL_SESSION (self)), checked_cb, self);
}

static void
ajul_puzzle_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, (int) AJUL_PUZZLE_SESSION (object)->finding.state);
}

static void
ajul_puzzle_session_class_init (AjulPuzzleSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ajul_puzzle_session_get_property;
  AJUL_SESSION_CLASS (klass)->role = AJUL_ROLE_ASIDE;

  state_property = g_param_spec_int ("state", NULL, NULL, 0, AJUL_PUZZLE_SOLVED, 0,
                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, state_property);
}

static void
ajul_puzzle_session_init (AjulPuzzleSession *self)
{
}

static void
seat_opponent (AjulRuntime *runtime, const AjulPuzzle *puzzle, int seat, const char *name)
{
  gboolean defends = puzzle->kind == AJUL_PUZZLE_WIN;
  g_autoptr (AjulActor) defender = defends ? ajul_defender_new (puzzle->position.seat) : NULL;
  /* Translators: the name of an opponent in a puzzle. %d is its seat. */
  g_autofree char *number = g_strdup_printf (_("Defender %d"), seat + 1);

  ajul_runtime_set_seat (runtime, seat, defender, defends ? number : name, NULL);
}

AjulSession *
ajul_puzzle_session_new (const AjulPuzzle *puzzle, const AjulRecord *game, const char *title)
{
  AjulPuzzleSession *self = g_object_new (AJUL_TYPE_PUZZLE_SESSION, "title", title, NULL);
  AjulSession *session = AJUL_SESSION (self);
  AjulRecord *record = ajul_puzzle_to_record (puzzle, FALSE);
  AjulRuntime *runtime;

  for (int seat = 0; game != NULL && seat < puzzle->position.n_seats; seat++)
    record->names[seat] = g_strdup (game->names[seat]);

  runtime = ajul_runtime_new (record);
  for (int seat = 0; seat < puzzle->position.n_seats; seat++) {
    if (seat != puzzle->position.seat)
      seat_opponent (runtime, puzzle, seat, record->names[seat]);
  }

  self->puzzle = *puzzle;
  self->finding = (Finding){ AJUL_PUZZLE_OPEN, puzzle->solutions[0] };
  ajul_session_set_up (session, runtime, NULL);
  ajul_session_grant (session, AJUL_CAN_BRANCH);
  g_signal_connect_object (ajul_playback_get_game (ajul_session_get_playback (session)),
                           "notify::snapshot", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);

  return session;
}

const AjulPuzzle *
ajul_puzzle_session_get_puzzle (AjulPuzzleSession *self)
{
  return &self->puzzle;
}

AjulPuzzleState
ajul_puzzle_session_get_state (AjulPuzzleSession *self)
{
  return self->finding.state;
}

RulesMove
ajul_puzzle_session_get_solution (AjulPuzzleSession *self)
{
  return self->finding.solution;
}
