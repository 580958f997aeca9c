/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

enum {
  AJUL_MATCH_MAX_GAMES = 10000000,
  /* A move may take this much more than its move time before it counts as an overrun. */
  AJUL_OVERRUN_GRACE_MS = 50,
};

/* How the games of a match or a tournament are played. Plain data; 0 stands for no limit. */
typedef struct {
  guint n_deals; /* each is played once for each player, with the seats rotated */
  guint64 movetime_ms;
  guint64 nodes;
  guint64 forfeit_after_ms; /* counted from the end of the move time */
  AjulTimeControl clock;
  guint64 seed;
  RulesSet rule_set;
} AjulTerms;

/* The option, such as "--seed", of the first term that differs; NULL if none does. */
const char *ajul_terms_find_difference (const AjulTerms *self, const AjulTerms *other);

JsonObject *ajul_terms_to_json (const AjulTerms *self);

/* FALSE if @object is NULL or damaged. */
gboolean ajul_terms_from_json (AjulTerms *self, JsonObject *object);

G_END_DECLS
