/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The runtime's mail, and the tick that hands it out. */

#include "game/ajul-game-private.h"
#include "game/ajul-runtime-private.h"

typedef struct {
  AjulActor *actor;
  AjulSnapshot *snapshot;
  AjulMessage message;
} Letter;

static void
order_free (gpointer data)
{
  AjulOrder *order = data;

  g_clear_pointer (&order->snapshot, ajul_snapshot_unref);
  g_clear_pointer (&order->record, ajul_record_free);
  g_free (order);
}

static void
letter_free (Letter *letter)
{
  g_object_unref (letter->actor);
  ajul_snapshot_unref (letter->snapshot);
  g_free (letter);
}

static void
deliver (AjulRuntime *self, Letter *letter)
{
  gboolean is_late =
    letter->message.kind == AJUL_MESSAGE_TURN
    && (letter->message.ticket != self->turn.ticket || self->turn.state != AJUL_TURN_OPEN);

  if (!is_late && (self->tick != NULL || letter->message.kind == AJUL_MESSAGE_LEAVE))
    AJUL_ACTOR_GET_CLASS (letter->actor)->receive (letter->actor, self, &letter->message);

  letter_free (letter);
}

/* One actor may hold several seats, and watch as well; it still gets each letter once. */
static void
post_to_all (AjulRuntime *self, AjulMessageKind kind)
{
  g_autoptr (GPtrArray) actors = g_ptr_array_new ();

  g_ptr_array_add (actors, self->host);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_ptr_array_add (actors, self->seats[seat]);
  g_ptr_array_extend (actors, self->spectators, NULL, NULL);

  for (guint i = 0, first; i < actors->len; i++) {
    if (g_ptr_array_find (actors, actors->pdata[i], &first) && first == i)
      ajul_runtime_post (self, actors->pdata[i], kind, NULL);
  }
}

static gboolean
tick_dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);

  return callback (data);
}

/* Any handler that runs from here may dispose the runtime, which empties its queues. */
static gboolean
tick_cb (gpointer data)
{
  g_autoptr (AjulRuntime) self = g_object_ref (data);
  const AjulNode *node = ajul_game_get_node (self->game);
  guint n_orders = self->orders.length;

  ajul_runtime_settle_turn (self);

  while (n_orders-- > 0 && self->orders.length > 0 && ajul_game_get_node (self->game) == node) {
    AjulOrder *order = g_queue_pop_head (&self->orders);

    order->carry_out (self, order);
    order_free (order);
  }

  if (self->orders.length > 0)
    ajul_runtime_wake (self);
  else if (self->tick != NULL)
    ajul_runtime_offer_turn (self);

  for (guint n = self->letters.length; n > 0 && self->letters.length > 0; n--)
    deliver (self, g_queue_pop_head (&self->letters));

  return G_SOURCE_CONTINUE;
}

void
ajul_runtime_start (AjulRuntime *self)
{
  static GSourceFuncs functions = { .dispatch = tick_dispatch };

  self->tick = g_source_new (&functions, sizeof (GSource));
  g_source_set_static_name (self->tick, "[ajul] runtime tick");
  g_source_set_callback (self->tick, tick_cb, self, NULL);
  g_source_attach (self->tick, g_main_context_get_thread_default ());

  post_to_all (self, AJUL_MESSAGE_SNAPSHOT);
  ajul_runtime_wake (self);
}

void
ajul_runtime_stop (AjulRuntime *self)
{
  if (self->tick == NULL)
    return;

  ajul_runtime_withdraw_turn (self);
  ajul_runtime_post (self, AJUL_ACTOR (self->clock), AJUL_MESSAGE_LEAVE, NULL);
  post_to_all (self, AJUL_MESSAGE_LEAVE);

  g_source_destroy (self->tick);
  g_clear_pointer (&self->tick, g_source_unref);
  g_queue_clear_full (&self->orders, order_free);

  while (self->letters.length > 0)
    deliver (self, g_queue_pop_head (&self->letters));
}

void
ajul_runtime_wake (AjulRuntime *self)
{
  if (self->tick != NULL)
    g_source_set_ready_time (self->tick, 0);
}

void
ajul_runtime_order (AjulRuntime *self, AjulOrder order)
{
  AjulOrder *copy = g_memdup2 (&order, sizeof order);

  if (self->tick != NULL)
    g_queue_push_tail (&self->orders, copy);
  else
    order_free (copy);

  ajul_runtime_wake (self);
}

void
ajul_runtime_post (AjulRuntime *self,
                   AjulActor *actor,
                   AjulMessageKind kind,
                   const AjulEvent *event)
{
  Letter *letter;

  if (actor == NULL || self->tick == NULL)
    return;

  letter = g_new0 (Letter, 1);
  letter->actor = g_object_ref (actor);
  letter->snapshot = ajul_snapshot_ref (ajul_game_get_snapshot (self->game));
  letter->message = (AjulMessage){ kind, letter->snapshot, self->turn.ticket };
  if (event != NULL)
    letter->message.event = *event;

  g_queue_push_tail (&self->letters, letter);
  ajul_runtime_wake (self);
}

void
ajul_runtime_stand_at (AjulRuntime *self, AjulNode *node)
{
  gboolean moves = node != ajul_game_get_node (self->game);

  /* Views hear that the input has ended only after they have seen the move that ended it. */
  g_object_freeze_notify (G_OBJECT (self));
  ajul_runtime_withdraw_turn (self);

  if (moves) {
    ajul_clock_wind (self->clock, node);
    ajul_game_set_node (self->game, node);
    post_to_all (self, AJUL_MESSAGE_SNAPSHOT);
  }

  g_object_thaw_notify (G_OBJECT (self));
}

static gboolean
main_line_is_over (const AjulRecord *record)
{
  const AjulNode *node = record->root;

  while (node->first_child != NULL)
    node = node->first_child;

  return ajul_snapshot_is_finished (node->snapshot);
}

void
ajul_runtime_commit (AjulRuntime *self, const AjulEvent *event)
{
  const AjulRecord *record = ajul_game_get_record (self->game);
  AjulNode *node;

  if (self->host != NULL) {
    ajul_runtime_post (self, self->host, AJUL_MESSAGE_REQUEST, event);
    return;
  }

  /* The line being played is the game, until one has ended: later ones are only analysis. */
  node = ajul_node_follow (record->current, event);
  if (!main_line_is_over (record))
    ajul_node_promote (node);

  g_object_freeze_notify (G_OBJECT (self));
  ajul_runtime_set_browsing (self, FALSE);
  ajul_runtime_stand_at (self, node);
  g_object_thaw_notify (G_OBJECT (self));
}
