/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"
#include "rules/random.h"

/* What each factory gets from the bag, before any magnet acts. Index 0 is factory 1; factories that
 * the table lacks are empty.
 */
typedef struct {
  RulesTiles factories[RULES_MAX_FACTORIES];
  RulesDiscs discs;
} RulesDeal;

typedef enum {
  RULES_DEAL_POSSIBLE,
  RULES_DEAL_NOT_DUE,     /* the position does not wait for a deal */
  RULES_DEAL_WRONG_DISCS, /* see rules_deal_allows_discs() */
  RULES_DEAL_WRONG_SIZE,  /* `factory` must get `available` tiles */
  RULES_DEAL_NO_TILE,     /* by `factory`, more of `colour` are dealt than there are to draw */
  RULES_DEAL_EARLY_LID,   /* by `factory`, the lid is used while the bag still holds `colour` */
} RulesDealFault;

typedef struct {
  RulesDealFault fault;
  int factory; /* from 1 */
  int colour;
  int available;
  RulesTiles fifth; /* of a possible deal: a tile that may have been the fifth, if there is one */
  bool fifth_came_early; /* it is possible only if that was drawn in its factory's turn, not last */
} RulesDealCheck;

bool rules_deal_equal (const RulesDeal *a, const RulesDeal *b);

/* Whether @discs are one different disc for each seat with special factories, and none without. */
bool rules_deal_allows_discs (const RulesPosition *position, RulesDiscs discs);

/* Whether the bag and the lid of @position could have given @deal. The rules draw the fifth tile
 * last, but games from other tables may have it drawn in turn. That tells only if the bag runs out.
 */
RulesDealCheck rules_deal_check (const RulesPosition *position, const RulesDeal *deal);

/* The deal that a game with @seed gets in @position: a function of the seed, the round, the bag and
 * the lid, the same on every machine and in every release. Its discs depend on the first two alone.
 */
RulesDeal rules_deal_from_seed (const RulesPosition *position, uint64_t seed);

/* Fills the factories with a deal that is possible, and lets the magnets act. */
void rules_deal_apply (RulesPosition *position, const RulesDeal *deal);

/* The steps of rules_deal_apply(), for those who show them. The first returns the colour of the
 * fifth tile that it has laid, or RULES_NO_TILE. The second, for any factory, returns how many
 * tiles a magnet there has drawn.
 */
int rules_deal_lay (RulesPosition *position, const RulesDeal *deal);
int rules_deal_attract (RulesPosition *position, int factory);

/* Fills the factories with tiles drawn by @random. */
void rules_deal_random (RulesPosition *position, RulesRandom *random);
