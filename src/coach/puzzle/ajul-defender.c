/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/puzzle/ajul-defender.h"

#include "base/ajul-work.h"
#include "coach/puzzle/ajul-solver.h"
#include "game/ajul-runtime.h"

struct _AjulDefender {
  AjulActor parent_instance;

  int against;
  AjulRuntime *runtime; /* NULL once it has left */
};

G_DEFINE_FINAL_TYPE (AjulDefender, ajul_defender, AJUL_TYPE_ACTOR)

static gpointer
think (AjulJob *job, GError **error)
{
  const AjulSnapshot *snapshot = job->data;

  return GINT_TO_POINTER (
    ajul_solver_best_move (&snapshot->position, AJUL_DEFENDER (job->source)->against));
}

/* The search is too short to be worth stopping, and the runtime drops a late answer. */
static void
thought_cb (GObject *source, GAsyncResult *result, gpointer ticket)
{
  AjulDefender *self = AJUL_DEFENDER (source);

  if (self->runtime != NULL)
    ajul_runtime_answer_move (self->runtime, GPOINTER_TO_UINT (ticket),
                              (RulesMove) GPOINTER_TO_INT (ajul_work_finish (result, NULL)));
}

static void
ajul_defender_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AJUL_DEFENDER (actor)->runtime = message->kind != AJUL_MESSAGE_LEAVE ? runtime : NULL;

  if (message->kind == AJUL_MESSAGE_TURN)
    ajul_work_start ((AjulWork){ think, (GDestroyNotify) ajul_snapshot_unref }, actor,
                     ajul_snapshot_ref (message->snapshot), NULL, thought_cb,
                     GUINT_TO_POINTER (message->ticket));
}

static void
ajul_defender_class_init (AjulDefenderClass *klass)
{
  AJUL_ACTOR_CLASS (klass)->receive = ajul_defender_receive;
}

static void
ajul_defender_init (AjulDefender *self)
{
}

AjulActor *
ajul_defender_new (int against)
{
  AjulDefender *self = g_object_new (AJUL_TYPE_DEFENDER, NULL);

  self->against = against;

  return AJUL_ACTOR (self);
}
