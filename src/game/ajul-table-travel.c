/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Going back and forth in a game's history. */

#include "game/ajul-table-private.h"
#include "rules/legal.h"

static void
arrive (AjulTable *self, const AjulOrder *order)
{
  if (self->destination == order->node)
    self->destination = NULL;

  g_object_freeze_notify (G_OBJECT (self));
  ajul_table_set_browsing (self, order->number != 0);
  ajul_table_stand_at (self, order->node);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
travel (AjulTable *self, AjulNode *node, gboolean browse)
{
  if (self->host != NULL)
    return;

  self->destination = node;
  ajul_table_order (self, (AjulOrder){ arrive, .node = node, .number = browse });
  ajul_table_withdraw_turn (self);
}

void
ajul_table_go_to (AjulTable *self, AjulNode *node)
{
  g_return_if_fail (node != NULL);

  travel (self, node, TRUE);
}

static void
play_on (AjulTable *self, const AjulOrder *order)
{
  ajul_table_set_browsing (self, FALSE);
}

void
ajul_table_play_on (AjulTable *self)
{
  ajul_table_order (self, (AjulOrder){ play_on });
}

/* Counting from where the table is bound for lets two undos in one tick go back twice. */
static AjulNode *
get_origin (AjulTable *self)
{
  if (self->host != NULL)
    return NULL;

  return self->destination != NULL ? self->destination : ajul_game_get_node (self->game);
}

static gboolean
has_person (AjulTable *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (ajul_table_seat_is_human (self, seat))
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_stop (AjulTable *self, const AjulNode *node)
{
  const AjulSnapshot *snapshot = node->snapshot;
  int seat = ajul_snapshot_get_seat_to_move (snapshot);

  if (seat == RULES_NO_SEAT)
    return FALSE;
  if (!has_person (self))
    return TRUE;

  /* A grey-wall tile with one place left is no decision: the window would play it again at once. */
  return ajul_table_seat_is_human (self, seat) && !(snapshot->resigned >> seat & 1)
         && (snapshot->position.phase == RULES_PHASE_TAKE
             || rules_count_moves (&snapshot->position) > 1);
}

AjulNode *
ajul_table_get_undo_node (AjulTable *self)
{
  AjulNode *node = get_origin (self);

  while (node != NULL) {
    node = node->parent;
    if (node != NULL && is_stop (self, node))
      break;
  }

  return node;
}

AjulNode *
ajul_table_get_redo_node (AjulTable *self)
{
  AjulNode *node = get_origin (self);

  while (node != NULL) {
    node = ajul_node_get_next (node);
    if (node != NULL && (node->first_child == NULL || is_stop (self, node)))
      break;
  }

  return node;
}

gboolean
ajul_table_undo (AjulTable *self)
{
  AjulNode *node = ajul_table_get_undo_node (self);

  if (node != NULL)
    travel (self, node, TRUE);

  return node != NULL;
}

gboolean
ajul_table_redo (AjulTable *self)
{
  AjulNode *node = ajul_table_get_redo_node (self);

  if (node != NULL)
    travel (self, node, node->first_child != NULL);

  return node != NULL;
}
