/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-run.h"

#include "base/ajul-work.h"
#include "players/ajul-players.h"
#include "players/match/ajul-match-stats.h"

typedef struct {
  AjulMatch *match;
  const AjulMatchPlan *plan;
  GCancellable *stop;

  GMutex lock;
  guint n_started;
  GHashTable *waiting; /* AjulPlayedGame by index, until all before it have been played */
  GError *error;
} Run;

guint
ajul_match_plan_count_games (const AjulMatchPlan *plan, const AjulMatch *match)
{
  return (match->n_deals + plan->n_shards - 1 - plan->shard) / plan->n_shards
         * (guint) match->n_players;
}

/* With the lock held. */
static void
end_with_error (Run *run, GError *error)
{
  if (g_cancellable_is_cancelled (run->stop))
    g_error_free (error);
  else
    run->error = error;
  g_cancellable_cancel (run->stop);
}

static gboolean
next_deal_is_played (Run *run)
{
  for (int i = 0; i < run->match->n_players; i++) {
    if (!g_hash_table_contains (run->waiting,
                                GUINT_TO_POINTER (run->match->games->len + (guint) i)))
      return FALSE;
  }

  return TRUE;
}

static void
count_next_deal (Run *run)
{
  AjulMatch *match = run->match;

  for (int i = 0; i < match->n_players; i++) {
    gpointer key = GUINT_TO_POINTER (match->games->len);
    const AjulPlayedGame *played = g_hash_table_lookup (run->waiting, key);
    GError *error = NULL;

    g_array_append_val (match->games, played->game);
    for (int player = 0; player < match->n_players; player++)
      ajul_match_add_usage (&match->usage[player], &played->usage[player]);

    if (run->plan->observer != NULL
        && !run->plan->observer (match, played, run->plan->observer_data, &error))
      end_with_error (run, error);
    g_hash_table_remove (run->waiting, key);
  }

  if (match->has_sprt && ajul_match_get_sprt (match).verdict != AJUL_SPRT_UNDECIDED)
    g_cancellable_cancel (run->stop);
}

static void
hand_in (Run *run, guint index, AjulPlayedGame *played)
{
  g_mutex_lock (&run->lock);
  g_hash_table_insert (run->waiting, GUINT_TO_POINTER (index), played);
  while (!g_cancellable_is_cancelled (run->stop) && next_deal_is_played (run))
    count_next_deal (run);
  g_mutex_unlock (&run->lock);
}

static gboolean
claim_game (Run *run, guint *index)
{
  g_mutex_lock (&run->lock);
  *index = run->n_started++;
  g_mutex_unlock (&run->lock);

  return *index < ajul_match_plan_count_games (run->plan, run->match)
         && !g_cancellable_is_cancelled (run->stop);
}

static gboolean
load_players (Run *run, AjulPlayer **players)
{
  const AjulMatch *match = run->match;

  for (int i = 0; i < match->n_players; i++) {
    GError *error = NULL;

    players[i] = ajul_players_load (match->players[i], AJUL_SPEC_FROM_USER, run->stop, &error);
    if (players[i] != NULL
        && ajul_players_check_format (players[i], match->n_players, match->rule_set, &error))
      continue;

    if (!g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_LOAD)
        && !g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_NOT_FOUND))
      g_prefix_error (&error, "%s: ", match->players[i]);

    g_mutex_lock (&run->lock);
    end_with_error (run, error);
    g_mutex_unlock (&run->lock);

    return FALSE;
  }

  return TRUE;
}

/* A plugin promises to answer the same whatever it was asked before. An engine does not, and what
 * it remembers would depend on which games its job happened to get.
 */
static void
restart_engines (Run *run, AjulPlayer **players)
{
  for (int i = 0; i < run->match->n_players; i++) {
    if (players[i] == NULL || ajul_players_is_engine (players[i])) {
      g_clear_object (&players[i]);
      players[i] = ajul_players_load (run->match->players[i], AJUL_SPEC_FROM_USER, run->stop, NULL);
    }
  }
}

static gpointer
job_thread (gpointer data)
{
  Run *run = data;
  const guint n_players = (guint) run->match->n_players;
  AjulPlayer *players[RULES_MAX_SEATS] = { NULL };
  gboolean loaded = load_players (run, players);
  guint index;

  for (gboolean fresh = TRUE; loaded && claim_game (run, &index); fresh = FALSE) {
    guint deal = index / n_players * run->plan->n_shards + run->plan->shard;
    AjulPlayedGame *played;

    if (!fresh && run->match->nodes > 0)
      restart_engines (run, players);

    played = ajul_match_play_game (run->match, players, deal, index % n_players, run->stop);
    if (played != NULL)
      hand_in (run, index, played);
  }

  for (guint i = 0; i < n_players; i++)
    g_clear_object (&players[i]);

  return NULL;
}

gboolean
ajul_match_run (AjulMatch *match,
                const AjulMatchPlan *plan,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GHashTable) waiting =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ajul_played_game_free);
  guint n_jobs = MIN (plan->n_jobs, MAX (ajul_match_plan_count_games (plan, match), 1));
  Run run = { match, plan, stop, .waiting = waiting };

  g_mutex_init (&run.lock);
  ajul_work_spread (n_jobs, job_thread, &run, cancellable, stop);
  g_mutex_clear (&run.lock);

  if (run.error != NULL)
    g_propagate_error (error, run.error);

  return run.error == NULL;
}
