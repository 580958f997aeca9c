/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-dealer.h"

#include "game/ajul-runtime.h"
#include "game/ajul-stand-in.h"

struct _AjulDealer {
  AjulActor parent_instance;
};

G_DEFINE_FINAL_TYPE (AjulDealer, ajul_dealer, AJUL_TYPE_ACTOR)

static gboolean
can_deal_again (const AjulNode *node, const AjulSnapshot *now)
{
  return node != NULL && node->snapshot->event.kind == AJUL_EVENT_DEAL
         && node->snapshot->position.round == now->position.round
         && ajul_snapshot_allows (now, &node->snapshot->event);
}

/* Going back must not roll the dice again, so a deal that the record has for this round comes
 * before the seed's. The two differ in a game that was typed in, and once the lid has been poured.
 */
static RulesDeal
choose_deal (const AjulRecord *record)
{
  const AjulSnapshot *now = record->current->snapshot;
  const AjulNode *next = ajul_node_get_next (record->current);

  if (can_deal_again (next, now))
    return next->snapshot->event.deal;

  for (const AjulNode *node = record->root; node != NULL; node = ajul_node_walk (node)) {
    if (can_deal_again (node, now))
      return node->snapshot->event.deal;
  }

  return rules_deal_from_seed (&now->position, record->seed);
}

static void
ajul_dealer_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  if (message->kind != AJUL_MESSAGE_TURN)
    return;

  if (message->snapshot->position.phase == RULES_PHASE_DEAL) {
    const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (runtime));
    AjulEvent event = { AJUL_EVENT_DEAL, RULES_NO_SEAT, .deal = choose_deal (record) };

    ajul_runtime_answer (runtime, message->ticket, &event);
  } else {
    ajul_runtime_answer_move (runtime, message->ticket,
                              ajul_stand_in_move (&message->snapshot->position));
  }
}

static void
ajul_dealer_class_init (AjulDealerClass *klass)
{
  AJUL_ACTOR_CLASS (klass)->receive = ajul_dealer_receive;
}

static void
ajul_dealer_init (AjulDealer *self)
{
}

AjulActor *
ajul_dealer_new (void)
{
  return g_object_new (AJUL_TYPE_DEALER, NULL);
}
