/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-mail.h"

typedef struct {
  AjulActor *actor;
  AjulSnapshot *snapshot;
  AjulMessage message;
} Letter;

struct _AjulMail {
  GSource tick; /* destroyed once the mail is closed */

  AjulRuntime *runtime;
  AjulGame *game;
  AjulTickFunc settle;
  AjulTickFunc offer;
  GPtrArray *actors;
  GQueue orders;
  GQueue letters;
  guint ticket; /* the latest one handed out */
  gboolean turn_is_open;
};

static gboolean
is_closed (AjulMail *self)
{
  return g_source_is_destroyed (&self->tick);
}

static void
order_free (gpointer data)
{
  g_autofree AjulOrder *order = data;

  g_clear_pointer (&order->snapshot, ajul_snapshot_unref);
  g_clear_pointer (&order->record, ajul_record_free);
}

static void
deliver_next (AjulMail *self)
{
  g_autofree Letter *letter = g_queue_pop_head (&self->letters);
  const AjulMessage *message = &letter->message;
  gboolean is_late =
    message->kind == AJUL_MESSAGE_TURN && (message->ticket != self->ticket || !self->turn_is_open);

  if (!is_late && (!is_closed (self) || message->kind == AJUL_MESSAGE_LEAVE))
    AJUL_ACTOR_GET_CLASS (letter->actor)->receive (letter->actor, self->runtime, message);

  g_object_unref (letter->actor);
  ajul_snapshot_unref (letter->snapshot);
}

/* Any handler that runs from here may close the mail, which empties its queues. */
static gboolean
tick (GSource *source, GSourceFunc callback, gpointer data)
{
  AjulMail *self = (AjulMail *) source;
  g_autoptr (GObject) runtime = g_object_ref (G_OBJECT (self->runtime));
  const AjulNode *node = ajul_game_get_node (self->game);
  guint n_orders = self->orders.length;

  g_source_set_ready_time (source, -1);
  self->settle (self->runtime);

  while (n_orders-- > 0 && self->orders.length > 0 && ajul_game_get_node (self->game) == node) {
    AjulOrder *order = g_queue_pop_head (&self->orders);

    order->carry_out (self->runtime, order);
    order_free (order);
  }

  if (self->orders.length > 0)
    ajul_mail_wake (self);
  else if (!is_closed (self))
    self->offer (self->runtime);

  for (guint n = self->letters.length; n > 0 && self->letters.length > 0; n--)
    deliver_next (self);

  return G_SOURCE_CONTINUE;
}

AjulMail *
ajul_mail_new (AjulRuntime *runtime, AjulGame *game, AjulTickFunc settle, AjulTickFunc offer)
{
  static GSourceFuncs functions = { .dispatch = tick };
  AjulMail *self = (AjulMail *) g_source_new (&functions, sizeof (AjulMail));

  self->runtime = runtime;
  self->game = game;
  self->settle = settle;
  self->offer = offer;
  self->actors = g_ptr_array_new_with_free_func (g_object_unref);
  g_source_set_static_name (&self->tick, "[ajul] runtime tick");
  g_source_attach (&self->tick, NULL);
  ajul_mail_wake (self);

  return self;
}

void
ajul_mail_close (AjulMail *self)
{
  if (is_closed (self))
    return;

  ajul_mail_post_to_all (self, AJUL_MESSAGE_LEAVE);
  g_source_destroy (&self->tick);
  g_queue_clear_full (&self->orders, order_free);

  while (self->letters.length > 0)
    deliver_next (self);
  g_ptr_array_set_size (self->actors, 0);
}

void
ajul_mail_free (AjulMail *self)
{
  g_ptr_array_unref (self->actors);
  g_source_unref (&self->tick);
}

void
ajul_mail_wake (AjulMail *self)
{
  if (!is_closed (self))
    g_source_set_ready_time (&self->tick, 0);
}

void
ajul_mail_order (AjulMail *self, AjulOrder order)
{
  AjulOrder *copy = g_memdup2 (&order, sizeof order);

  if (is_closed (self))
    order_free (copy);
  else
    g_queue_push_tail (&self->orders, copy);

  ajul_mail_wake (self);
}

void
ajul_mail_add_actor (AjulMail *self, AjulActor *actor)
{
  if (actor == NULL)
    return;

  if (!g_ptr_array_find (self->actors, actor, NULL))
    ajul_mail_post (self, actor, AJUL_MESSAGE_SNAPSHOT, NULL);
  g_ptr_array_add (self->actors, g_object_ref (actor));
}

void
ajul_mail_remove_actor (AjulMail *self, AjulActor *actor)
{
  guint index;

  if (g_ptr_array_find (self->actors, actor, &index)) {
    g_autoptr (AjulActor) old = g_ptr_array_steal_index (self->actors, index);

    if (!g_ptr_array_find (self->actors, old, NULL))
      ajul_mail_post (self, old, AJUL_MESSAGE_LEAVE, NULL);
  }
}

void
ajul_mail_post (AjulMail *self, AjulActor *to, AjulMessageKind kind, const AjulEvent *event)
{
  Letter *letter;

  if (to == NULL || is_closed (self))
    return;

  letter = g_new0 (Letter, 1);
  letter->actor = g_object_ref (to);
  letter->snapshot = ajul_snapshot_ref (ajul_game_get_snapshot (self->game));
  letter->message = (AjulMessage){ kind, letter->snapshot, self->ticket };
  if (event != NULL)
    letter->message.event = *event;

  g_queue_push_tail (&self->letters, letter);
  ajul_mail_wake (self);
}

void
ajul_mail_post_to_all (AjulMail *self, AjulMessageKind kind)
{
  for (guint i = 0, first; i < self->actors->len; i++) {
    if (g_ptr_array_find (self->actors, self->actors->pdata[i], &first) && first == i)
      ajul_mail_post (self, self->actors->pdata[i], kind, NULL);
  }
}

guint
ajul_mail_open_turn (AjulMail *self, AjulActor *actor)
{
  self->ticket = self->ticket % G_MAXUINT + 1;
  self->turn_is_open = TRUE;
  ajul_mail_post (self, actor, AJUL_MESSAGE_TURN, NULL);

  return self->ticket;
}

void
ajul_mail_close_turn (AjulMail *self)
{
  self->turn_is_open = FALSE;
  ajul_mail_wake (self);
}
