/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"
#include "rules/random.h"

/* What each factory gets. Index 0 is factory 1; factories that the table lacks are empty. */
typedef struct {
  RulesTiles factories[RULES_MAX_FACTORIES];
} RulesDeal;

typedef enum {
  RULES_DEAL_POSSIBLE,
  RULES_DEAL_NOT_DUE,    /* the position does not wait for a deal */
  RULES_DEAL_WRONG_SIZE, /* `factory` must get `available` tiles */
  RULES_DEAL_NO_TILE,    /* by `factory`, more of `colour` are dealt than there are to draw */
  RULES_DEAL_EARLY_LID,  /* by `factory`, the lid is used while the bag still holds `colour` */
} RulesDealFault;

typedef struct {
  RulesDealFault fault;
  int factory; /* from 1 */
  int colour;
  int available;
} RulesDealCheck;

/* Whether the bag and the lid of @position could have given @deal. */
RulesDealCheck rules_deal_check (const RulesPosition *position, const RulesDeal *deal);

/* The deal that a game with @seed gets in @position: a function of the seed, the round, the bag and
 * the lid, the same on every machine and in every release.
 */
RulesDeal rules_deal_from_seed (const RulesPosition *position, uint64_t seed);

/* Fills the factories with a deal that is possible. */
void rules_deal_apply (RulesPosition *position, const RulesDeal *deal);

/* Fills the factories with tiles drawn by @random. */
void rules_deal_random (RulesPosition *position, RulesRandom *random);
