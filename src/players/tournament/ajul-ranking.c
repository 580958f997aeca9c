/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-ranking.h"

#include <math.h>

/* Closer than this, two Elos differ only by rounding. */
#define ELO_RESOLUTION 1e-3

typedef struct {
  double points;
  double games;
} Share;

static void
clear_rank (gpointer data)
{
  g_free (((AjulRank *) data)->against);
}

static double
get_order (const AjulRank *rank)
{
  return isnan (rank->elo.value) ? -INFINITY : round (rank->elo.value / ELO_RESOLUTION);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (get_order (a) < get_order (b)) - (get_order (a) > get_order (b));
}

/* @shares has a place for each entrant. */
static void
add_match (AjulRank *rank,
           Share *shares,
           const AjulTournament *tournament,
           guint pairing,
           int player)
{
  const AjulMatch *match = tournament->matches->pdata[pairing];
  AjulStanding standing = ajul_match_get_standing (match, player);

  rank->games += match->games->len;
  rank->wins += standing.wins;
  rank->draws += standing.draws;
  rank->losses += standing.losses;
  rank->faults += standing.faults;
  ajul_match_add_usage (&rank->usage, &match->usage[player]);

  for (int other = 0; other < match->n_players; other++) {
    Share *share = &shares[ajul_tournament_get_number (tournament, pairing, other)];

    for (guint i = 0; other != player && i < match->games->len; i++) {
      share->points +=
        ajul_game_compare (&g_array_index (match->games, AjulMatchGame, i), player, other);
      share->games++;
    }
  }
}

static double
divide (Share share)
{
  return share.games > 0 ? share.points / share.games : NAN;
}

static void
set_shares (AjulRank *rank, const Share *shares, const GArray *ranking)
{
  Share total = { 0 };

  rank->against = g_new (double, ranking->len);
  for (guint i = 0; i < ranking->len; i++) {
    Share share = shares[g_array_index (ranking, AjulRank, i).number];

    rank->against[i] = divide (share);
    total.points += share.points;
    total.games += share.games;
  }

  rank->share = divide (total);
}

GArray *
ajul_ranking_new (const AjulTournament *tournament)
{
  gsize n = tournament->entrants->len;
  g_autofree AjulEstimate *elos = ajul_elo_fit (tournament);
  g_autofree AjulRank *ranks = g_new0 (AjulRank, n);
  g_autofree Share *shares = g_new0 (Share, n * n);
  GArray *ranking = g_array_new (FALSE, FALSE, sizeof (AjulRank));

  for (guint pairing = 0; pairing < tournament->matches->len; pairing++) {
    for (int player = 0; player < tournament->n_seats; player++) {
      guint number = ajul_tournament_get_number (tournament, pairing, player);

      add_match (&ranks[number], shares + n * number, tournament, pairing, player);
    }
  }

  for (guint i = 0; i < n; i++) {
    ranks[i].entrant = tournament->entrants->pdata[i];
    ranks[i].number = i;
    ranks[i].elo = elos[i];
    if (ranks[i].entrant->absence == AJUL_PRESENT)
      g_array_append_val (ranking, ranks[i]);
  }

  g_array_set_clear_func (ranking, clear_rank);
  g_array_sort (ranking, compare_ranks);
  for (guint i = 0; i < ranking->len; i++) {
    AjulRank *rank = &g_array_index (ranking, AjulRank, i);

    set_shares (rank, shares + n * rank->number, ranking);
  }

  return ranking;
}
