/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Going back and forth in a game's history. */

#include "game/ajul-runtime-private.h"
#include "rules/legal.h"

static void
arrive (AjulRuntime *self, const AjulOrder *order)
{
  if (self->destination == order->node)
    self->destination = NULL;

  g_object_freeze_notify (G_OBJECT (self));
  ajul_runtime_set_browsing (self, order->number != 0);
  ajul_runtime_stand_at (self, order->node);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
travel (AjulRuntime *self, AjulNode *node, gboolean browse)
{
  if (self->host != NULL)
    return;

  self->destination = node;
  ajul_runtime_order (self, (AjulOrder){ arrive, .node = node, .number = browse });
  ajul_runtime_withdraw_turn (self);
}

void
ajul_runtime_go_to (AjulRuntime *self, AjulNode *node)
{
  g_return_if_fail (node != NULL);

  travel (self, node, TRUE);
}

static void
play_on (AjulRuntime *self, const AjulOrder *order)
{
  ajul_runtime_set_browsing (self, FALSE);
}

void
ajul_runtime_play_on (AjulRuntime *self)
{
  ajul_runtime_order (self, (AjulOrder){ play_on });
}

static void
play_move (AjulRuntime *self, const AjulOrder *order)
{
  AjulEvent event = { AJUL_EVENT_MOVE, ajul_game_get_seat (self->game), (RulesMove) order->number };

  if (ajul_snapshot_allows (ajul_game_get_snapshot (self->game), &event))
    ajul_runtime_commit (self, &event);
}

void
ajul_runtime_play_on_arrival (AjulRuntime *self, RulesMove move)
{
  ajul_runtime_order (self, (AjulOrder){ play_move, .number = move });
}

/* Counting from where the runtime is bound for lets two undos in one tick go back twice. */
static AjulNode *
get_origin (AjulRuntime *self)
{
  if (self->host != NULL)
    return NULL;

  return self->destination != NULL ? self->destination : ajul_game_get_node (self->game);
}

static gboolean
has_person (AjulRuntime *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (ajul_runtime_seat_is_human (self, seat))
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_stop (AjulRuntime *self, const AjulNode *node)
{
  const AjulSnapshot *snapshot = node->snapshot;
  int seat = ajul_snapshot_get_seat_to_move (snapshot);

  if (seat == RULES_NO_SEAT)
    return FALSE;
  if (!has_person (self))
    return TRUE;

  /* A grey-wall tile with one place left is no decision: the window would play it again at once. */
  return ajul_runtime_seat_is_human (self, seat) && !(snapshot->resigned >> seat & 1)
         && (snapshot->position.phase == RULES_PHASE_TAKE
             || rules_count_moves (&snapshot->position) > 1);
}

AjulNode *
ajul_runtime_get_undo_node (AjulRuntime *self, AjulNode *node)
{
  while (node != NULL) {
    node = node->parent;
    if (node != NULL && is_stop (self, node))
      break;
  }

  return node;
}

AjulNode *
ajul_runtime_get_redo_node (AjulRuntime *self, AjulNode *node)
{
  while (node != NULL) {
    node = ajul_node_get_next (node);
    if (node != NULL && (node->first_child == NULL || is_stop (self, node)))
      break;
  }

  return node;
}

gboolean
ajul_runtime_undo (AjulRuntime *self)
{
  AjulNode *node = ajul_runtime_get_undo_node (self, get_origin (self));

  if (node != NULL)
    travel (self, node, TRUE);

  return node != NULL;
}

gboolean
ajul_runtime_redo (AjulRuntime *self)
{
  AjulNode *node = ajul_runtime_get_redo_node (self, get_origin (self));

  if (node != NULL)
    travel (self, node, node->first_child != NULL);

  return node != NULL;
}
