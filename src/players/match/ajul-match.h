/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "players/match/ajul-terms.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_FAULT_NONE,
  AJUL_FAULT_CRASHED,
  AJUL_FAULT_HUNG,
  AJUL_FAULT_FLOODED,
  AJUL_FAULT_ILLEGAL,
  AJUL_FAULT_LATE,
  AJUL_FAULT_OUT_OF_TIME,
  AJUL_FAULT_FAILED,
  AJUL_N_FAULTS,
} AjulFault;

/* Everything here is by player, not by seat. */
typedef struct {
  guint deal;     /* from 0 */
  guint rotation; /* the seat of the first player */
  guint winners;  /* a bit for each */
  int scores[RULES_MAX_SEATS];
  AjulFault faults[RULES_MAX_SEATS];
} AjulMatchGame;

typedef struct {
  gint64 moves;
  gint64 nodes;
  gint64 total_us;
  gint64 longest_us;
  gint64 overruns;
} AjulMatchUsage;

/* The terms of a match, and its results so far. Plain data. */
typedef struct {
  int n_players;
  const char *players[RULES_MAX_SEATS]; /* interned, as a tournament has many matches of each */
  const char *names[RULES_MAX_SEATS];   /* the same; NULL where a player goes by its own */
  AjulTerms terms;

  /* Stop when the first player is shown to be nearer to one of these than to the other. */
  gboolean has_sprt;
  double elo0;
  double elo1;

  GArray *games; /* of AjulMatchGame: whole deals only, in order */
  AjulMatchUsage usage[RULES_MAX_SEATS];
} AjulMatch;

AjulMatch *ajul_match_new (void);
void ajul_match_free (AjulMatch *self);

/* One with the players and the terms of @self, and no game. */
AjulMatch *ajul_match_new_like (const AjulMatch *self);

guint ajul_match_count_deals (const AjulMatch *self);
gboolean ajul_match_has_deal (const AjulMatch *self, guint deal);

/* Puts @game, and what each player used in it, in its place. */
void ajul_match_add_game (AjulMatch *self, const AjulMatchGame *game, const AjulMatchUsage *usage);
void ajul_match_add_usage (AjulMatchUsage *total, const AjulMatchUsage *more);

/* Adds the results of @other, which must have other deals. */
gboolean ajul_match_add_results (AjulMatch *self, const AjulMatch *other, GError **error);

/* The same for a shard, whose players and terms must be the same. */
gboolean ajul_match_merge (AjulMatch *self, const AjulMatch *other, GError **error);

/* The statistics as translated text, safe for a terminal. */
char *ajul_match_to_text (const AjulMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulMatch, ajul_match_free)

G_END_DECLS
