/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-run.h"

#include "base/ajul-work.h"
#include "players/ajul-player-error.h"
#include "players/match/ajul-match-stats.h"

/* A match that is being played. Its games are numbered through the deals that it lacked. */
typedef struct {
  AjulMatch *match;
  guint index;
  GArray *deals; /* of guint */
  guint n_started;
  guint n_counted;
  GHashTable *waiting; /* AjulPlayedGame by number, until all before it have been played */
} Bout;

typedef struct {
  GPtrArray *matches;
  const AjulMatchPlan *plan;
  GCancellable *stop;

  GMutex lock;
  guint n_opened;
  GPtrArray *bouts; /* those with games that are not counted yet */
  GError *error;
} Run;

static GArray *
list_missing_deals (const AjulMatchPlan *plan, const AjulMatch *match, guint match_index)
{
  guint before = (guint) ((guint64) match_index * match->terms.n_deals % plan->n_shards);
  GArray *deals = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint deal = (plan->shard + plan->n_shards - before) % plan->n_shards;
       deal < match->terms.n_deals; deal += plan->n_shards) {
    if (!ajul_match_has_deal (match, deal))
      g_array_append_val (deals, deal);
  }

  return deals;
}

guint
ajul_match_plan_count_games (const AjulMatchPlan *plan, GPtrArray *matches)
{
  guint count = 0;

  for (guint i = 0; i < matches->len; i++) {
    const AjulMatch *match = matches->pdata[i];
    g_autoptr (GArray) deals = list_missing_deals (plan, match, i);

    count += deals->len * (guint) match->n_players;
  }

  return count;
}

static guint
count_unstarted (const Bout *bout)
{
  return bout->deals->len * (guint) bout->match->n_players - bout->n_started;
}

static void
bout_free (gpointer data)
{
  g_autofree Bout *bout = data;

  g_array_unref (bout->deals);
  g_hash_table_unref (bout->waiting);
}

/* The functions from here to hand_in() need the lock. */

static void
end_with_error (Run *run, GError *error)
{
  if (g_cancellable_is_cancelled (run->stop))
    g_error_free (error);
  else
    run->error = error;
  g_cancellable_cancel (run->stop);
}

static Bout *
open_next_bout (Run *run)
{
  while (run->n_opened < run->matches->len) {
    AjulMatch *match = run->matches->pdata[run->n_opened];
    g_autoptr (GArray) deals = list_missing_deals (run->plan, match, run->n_opened++);
    Bout *bout;

    if (deals->len == 0)
      continue;

    bout = g_new0 (Bout, 1);
    bout->match = match;
    bout->index = run->n_opened - 1;
    bout->deals = g_steal_pointer (&deals);
    bout->waiting =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ajul_played_game_free);
    g_ptr_array_add (run->bouts, bout);

    return bout;
  }

  return NULL;
}

/* Starting a player costs more than many a game. So a job stays with its match, then takes one of
 * its own, and only at the end joins the one that has most left.
 */
static Bout *
choose_bout (Run *run, const AjulMatch *last)
{
  Bout *longest = NULL;
  Bout *fresh;

  for (guint i = 0; i < run->bouts->len; i++) {
    Bout *bout = run->bouts->pdata[i];

    if (count_unstarted (bout) > 0 && bout->match == last)
      return bout;
    if (count_unstarted (bout) > (longest != NULL ? count_unstarted (longest) : 0))
      longest = bout;
  }

  fresh = open_next_bout (run);

  return fresh != NULL ? fresh : longest;
}

static gboolean
count_next_deal (Run *run, Bout *bout)
{
  AjulMatch *match = bout->match;
  AjulPlayedGame *games[RULES_MAX_SEATS] = { NULL };
  GError *error = NULL;

  for (int i = 0; i < match->n_players; i++) {
    games[i] = g_hash_table_lookup (bout->waiting, GUINT_TO_POINTER (bout->n_counted + (guint) i));
    if (games[i] == NULL)
      return FALSE;
  }

  ajul_match_add_deal (match, games);
  if (run->plan->observer != NULL
      && !run->plan->observer (bout->index, games, run->plan->observer_data, &error))
    end_with_error (run, error);

  for (int i = 0; i < match->n_players; i++)
    g_hash_table_remove (bout->waiting, GUINT_TO_POINTER (bout->n_counted++));

  if (match->has_sprt && ajul_match_get_sprt (match).verdict != AJUL_SPRT_UNDECIDED)
    g_cancellable_cancel (run->stop);

  return TRUE;
}

static void
hand_in (Run *run, Bout *bout, guint number, AjulPlayedGame *played)
{
  g_mutex_lock (&run->lock);
  g_hash_table_insert (bout->waiting, GUINT_TO_POINTER (number), played);
  while (!g_cancellable_is_cancelled (run->stop) && count_next_deal (run, bout))
    continue;
  if (bout->n_counted == bout->deals->len * (guint) bout->match->n_players)
    g_ptr_array_remove (run->bouts, bout);
  g_mutex_unlock (&run->lock);
}

/* The bout lasts at least until that game is handed in. */
static Bout *
claim_game (Run *run, const AjulMatch *last, guint *number)
{
  Bout *bout;

  g_mutex_lock (&run->lock);
  bout = g_cancellable_is_cancelled (run->stop) ? NULL : choose_bout (run, last);
  if (bout != NULL)
    *number = bout->n_started++;
  g_mutex_unlock (&run->lock);

  return bout;
}

static gboolean
insist_on_players (Run *run, AjulLineup *lineup)
{
  for (int i = 0; i < RULES_MAX_SEATS; i++) {
    GError *error = g_steal_pointer (&lineup->errors[i]);

    if (error == NULL)
      continue;

    if (!g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_LOAD)
        && !g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_NOT_FOUND))
      g_prefix_error (&error, "%s: ", lineup->specs[i]);

    g_mutex_lock (&run->lock);
    end_with_error (run, error);
    g_mutex_unlock (&run->lock);

    return FALSE;
  }

  return TRUE;
}

static gpointer
job_thread (gpointer data)
{
  Run *run = data;
  g_auto (AjulLineup) lineup = { 0 };
  const AjulMatch *match = NULL;
  guint number;
  Bout *bout;

  while ((bout = claim_game (run, match, &number)) != NULL) {
    guint n_players = (guint) bout->match->n_players;
    gboolean is_first = match == NULL;
    AjulPlayedGame *played;

    match = bout->match;
    ajul_lineup_prepare (&lineup, match, run->stop);
    if (is_first && !run->plan->forgiving && !insist_on_players (run, &lineup))
      break;

    played =
      ajul_match_play_game (match, &lineup, g_array_index (bout->deals, guint, number / n_players),
                            number % n_players, run->stop);
    if (played == NULL)
      break;

    ajul_lineup_retire (&lineup, match, &played->game);
    hand_in (run, bout, number, played);
  }

  return NULL;
}

/* A shard that has no deal must fail as the others do. */
static gpointer
try_players_thread (gpointer data)
{
  Run *run = data;

  for (guint i = 0; i < run->matches->len; i++) {
    g_auto (AjulLineup) lineup = { 0 };

    ajul_lineup_prepare (&lineup, run->matches->pdata[i], run->stop);
    if (!insist_on_players (run, &lineup))
      break;
  }

  return NULL;
}

gboolean
ajul_match_run (GPtrArray *matches,
                const AjulMatchPlan *plan,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GPtrArray) bouts = g_ptr_array_new_with_free_func (bout_free);
  Run run = { matches, plan, stop, .bouts = bouts };

  g_mutex_init (&run.lock);
  if (!plan->forgiving && ajul_match_plan_count_games (plan, matches) == 0)
    ajul_work_spread (1, try_players_thread, &run, cancellable, stop);
  else
    ajul_work_spread (plan->n_jobs, job_thread, &run, cancellable, stop);
  g_mutex_clear (&run.lock);

  if (run.error != NULL)
    g_propagate_error (error, run.error);

  return run.error == NULL;
}
