/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "rules/sets.h"

G_BEGIN_DECLS

enum { AJUL_MATCH_MAX_GAMES = 10000000 };

typedef enum {
  AJUL_FAULT_NONE,
  AJUL_FAULT_CRASHED,
  AJUL_FAULT_HUNG,
  AJUL_FAULT_FLOODED,
  AJUL_FAULT_ILLEGAL,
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
} AjulMatchUsage;

/* The terms of a match, and its results so far. Plain data. */
typedef struct {
  int n_players;
  char *players[RULES_MAX_SEATS];
  guint n_deals; /* each is played once for each player, with the seats rotated */
  guint64 movetime_ms;
  guint64 nodes;
  guint64 seed;
  RulesSet rule_set;

  /* Stop when the first player is shown to be nearer to one of these than to the other. */
  gboolean has_sprt;
  double elo0;
  double elo1;

  GArray *games; /* of AjulMatchGame: whole deals only, in order */
  AjulMatchUsage usage[RULES_MAX_SEATS];
} AjulMatch;

AjulMatch *ajul_match_new (void);
void ajul_match_free (AjulMatch *self);

guint ajul_match_count_deals (const AjulMatch *self);
void ajul_match_add_usage (AjulMatchUsage *total, const AjulMatchUsage *more);

/* Adds the results of another shard, which must have the same terms and other deals. */
gboolean ajul_match_merge (AjulMatch *self, const AjulMatch *other, GError **error);

/* One line of JSON, with the statistics (docs/matches.md). Reading ignores those. */
char *ajul_match_to_json (const AjulMatch *self);
AjulMatch *ajul_match_from_json (const char *text, GError **error);

/* The statistics as translated text, safe for a terminal. */
char *ajul_match_to_text (const AjulMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulMatch, ajul_match_free)

G_END_DECLS
