/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Chooses a game's deals. Free it with g_free(). */
typedef struct _AjulDealer AjulDealer;

/* It repeats the deals of the line through @model, if that is not NULL, as nearly as it can. */
AjulDealer *ajul_dealer_new (AjulNode *model);

/* The deal for the current node of @record, which must wait for one. */
RulesDeal ajul_dealer_deal (const AjulDealer *self, const AjulRecord *record);

/* Gives @record a random seed if it has none, unless that would pass for the source of its deals.
 */
void ajul_dealer_offer_seed (const AjulDealer *self, AjulRecord *record);

G_END_DECLS
