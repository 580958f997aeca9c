/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-dealer.h"

struct _AjulDealer {
  guint64 seed;                           /* for a record without one */
  RulesDeal wanted[RULES_LAST_ROUND + 1]; /* by round; empty where the model has no deal */
};

AjulDealer *
ajul_dealer_new (AjulNode *model)
{
  AjulDealer *self = g_new0 (AjulDealer, 1);

  self->seed = (guint64) g_random_int () << 32 | g_random_int ();
  for (AjulNode *node = model != NULL ? ajul_node_get_end (model) : NULL; node != NULL;
       node = node->parent) {
    if (node->snapshot->event.kind == AJUL_EVENT_DEAL)
      self->wanted[node->snapshot->position.round] = node->snapshot->event.deal;
  }

  return self;
}

/* One tile of the colour of @wanted that @heap has most of, or none. */
static RulesTiles
pick_tile (RulesTiles heap, RulesTiles wanted)
{
  RulesTiles tile = 0;

  for (int colour = 0, most = 0; colour < RULES_N_COLOURS; colour++) {
    if (rules_tiles_count (wanted, colour) > 0 && rules_tiles_count (heap, colour) > most) {
      most = rules_tiles_count (heap, colour);
      tile = rules_tiles_of (colour, 1);
    }
  }

  return tile;
}

/* Every place first gets a wanted tile if there is one, so that no substitute uses one up. */
static RulesDeal
deal_nearest (const RulesPosition *position, const RulesDeal *wanted)
{
  int n_usual = RULES_FACTORY_SIZE * rules_position_n_factories (position);
  int extra = rules_discs_find (wanted->discs, RULES_DISC_EXTRA);
  int in_bag = rules_tiles_total (position->bag);
  int n_places = MIN (n_usual + (extra != 0), in_bag + rules_tiles_total (position->lid));
  RulesTiles bag = position->bag;
  RulesTiles lid = position->lid;
  RulesTiles places[RULES_FACTORY_SIZE * RULES_MAX_FACTORIES + 1] = { 0 };
  RulesDeal deal = { .discs = wanted->discs };

  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i < n_places; i++) {
      int index = i < n_usual ? i / RULES_FACTORY_SIZE : extra - 1;
      RulesTiles *heap = i < in_bag ? &bag : &lid;
      RulesTiles *factory = &deal.factories[index];

      if (places[i] != 0)
        continue;

      places[i] = pick_tile (*heap, pass == 0 ? wanted->factories[index] - *factory : *heap);
      *heap -= places[i];
      *factory += places[i];
    }
  }

  return deal;
}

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
RulesDeal
ajul_dealer_deal (const AjulDealer *self, const AjulRecord *record)
{
  const AjulSnapshot *now = record->current->snapshot;
  const AjulNode *next = ajul_node_get_next (record->current);
  const RulesDeal *wanted = &self->wanted[now->position.round];

  if (can_deal_again (next, now))
    return next->snapshot->event.deal;
  if (wanted->factories[0] != 0)
    return deal_nearest (&now->position, wanted);

  for (const AjulNode *node = record->root; node != NULL; node = ajul_node_walk (node)) {
    if (can_deal_again (node, now))
      return node->snapshot->event.deal;
  }

  return rules_deal_from_seed (&now->position, record->has_seed ? record->seed : self->seed);
}

/* The rating knows its games by their seeds, and enters one only at the person's first move. */
static gboolean
may_be_rated (const AjulRecord *record)
{
  for (AjulNode *node = ajul_node_get_end (record->current); node != NULL; node = node->parent) {
    int seat = node->snapshot->event.seat;

    if (seat != RULES_NO_SEAT && record->players[seat] == NULL)
      return FALSE;
  }

  return record->rated;
}

void
ajul_dealer_offer_seed (const AjulDealer *self, AjulRecord *record)
{
  const AjulNode *dealt = record->root;

  while (dealt != NULL && dealt->snapshot->event.kind != AJUL_EVENT_DEAL)
    dealt = ajul_node_walk (dealt);

  if (!record->has_seed && (dealt == NULL || may_be_rated (record))) {
    record->has_seed = TRUE;
    record->seed = self->seed;
  }
}
