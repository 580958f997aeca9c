/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match.h"

#include <glib/gi18n.h>

AjulMatch *
ajul_match_new (void)
{
  AjulMatch *self = g_new0 (AjulMatch, 1);

  self->games = g_array_new (FALSE, FALSE, sizeof (AjulMatchGame));

  return self;
}

AjulMatch *
ajul_match_new_like (const AjulMatch *self)
{
  AjulMatch *like = ajul_match_new ();

  like->n_players = self->n_players;
  like->terms = self->terms;
  memcpy (like->players, self->players, sizeof like->players);
  memcpy (like->names, self->names, sizeof like->names);

  return like;
}

void
ajul_match_free (AjulMatch *self)
{
  g_array_unref (self->games);
  g_free (self);
}

guint
ajul_match_count_deals (const AjulMatch *self)
{
  return self->games->len / (guint) self->n_players;
}

void
ajul_match_add_usage (AjulMatchUsage *total, const AjulMatchUsage *more)
{
  /* An engine may claim any number of nodes. */
  total->nodes += MIN (more->nodes, G_MAXINT64 - total->nodes);
  total->moves += MIN (more->moves, G_MAXINT64 - total->moves);
  total->total_us += MIN (more->total_us, G_MAXINT64 - total->total_us);
  total->overruns += MIN (more->overruns, G_MAXINT64 - total->overruns);
  total->longest_us = MAX (total->longest_us, more->longest_us);
}

static gboolean
have_same_terms (const AjulMatch *a, const AjulMatch *b)
{
  for (int player = 0; player < RULES_MAX_SEATS; player++) {
    if (g_strcmp0 (a->players[player], b->players[player]) != 0)
      return FALSE;
  }

  return ajul_terms_find_difference (&a->terms, &b->terms) == NULL;
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  const AjulMatchGame *first = a;
  const AjulMatchGame *second = b;

  return first->deal != second->deal ? (int) first->deal - (int) second->deal
                                     : (int) first->rotation - (int) second->rotation;
}

gboolean
ajul_match_has_deal (const AjulMatch *self, guint deal)
{
  return g_array_binary_search (self->games, &(AjulMatchGame){ deal }, compare_games, NULL);
}

void
ajul_match_add_game (AjulMatch *self, const AjulMatchGame *game, const AjulMatchUsage *usage)
{
  guint place = self->games->len;

  while (place > 0
         && compare_games (&g_array_index (self->games, AjulMatchGame, place - 1), game) > 0)
    place--;

  g_array_insert_vals (self->games, place, game, 1);
  for (int player = 0; player < self->n_players; player++)
    ajul_match_add_usage (&self->usage[player], &usage[player]);
}

gboolean
ajul_match_add_results (AjulMatch *self, const AjulMatch *other, GError **error)
{
  gboolean follows =
    self->games->len == 0 || other->games->len == 0
    || compare_games (&g_array_index (self->games, AjulMatchGame, self->games->len - 1),
                      other->games->data)
         < 0;

  for (guint i = 0; i < other->games->len; i += (guint) other->n_players) {
    const AjulMatchGame *game = &g_array_index (other->games, AjulMatchGame, i);

    if (ajul_match_has_deal (self, game->deal)) {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   /* Translators: a "deal" is here the luck of a whole game, which is played from
                      every seat. */
                   _("Deal %u would be counted twice"), game->deal + 1);
      return FALSE;
    }
  }

  g_array_append_vals (self->games, other->games->data, other->games->len);
  if (!follows)
    g_array_sort (self->games, compare_games);
  for (int player = 0; player < self->n_players; player++)
    ajul_match_add_usage (&self->usage[player], &other->usage[player]);

  return TRUE;
}

gboolean
ajul_match_merge (AjulMatch *self, const AjulMatch *other, GError **error)
{
  if (!have_same_terms (self, other)) {
    g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
      _("These results are from a match with other players, games, limits, seed or wall"));
    return FALSE;
  }

  return ajul_match_add_results (self, other, error);
}
