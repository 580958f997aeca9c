/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "players/tournament/ajul-ranking.h"
#include "rules/random.h"

static AjulTournament *
new_tournament (AjulScheduleKind kind, guint n_entrants, int n_seats, guint n_deals)
{
  AjulTournament *tournament = ajul_tournament_new ();

  tournament->kind = kind;
  tournament->n_seats = n_seats;
  tournament->terms.n_deals = n_deals;
  for (guint i = 0; i < n_entrants; i++)
    ajul_entrants_add (tournament->entrants, "greedy", "greedy");
  ajul_entrants_tell_apart (tournament->entrants);
  g_assert_true (ajul_tournament_draw (tournament, NULL));

  return tournament;
}

/* Gumbel noise makes each pair finish as Elo's formula says. */
static AjulMatchGame
simulate_game (const AjulTournament *tournament,
               guint pairing,
               const double *elos,
               RulesRandom *random)
{
  AjulMatchGame game = { 0 };
  int best = 0;

  for (int player = 0; player < tournament->n_seats; player++) {
    double noise = -log (-log (fmax (rules_random_unit (random), 1e-12))) * 400 / G_LN10;

    game.scores[player] =
      (int) (100 * (elos[ajul_tournament_get_number (tournament, pairing, player)] + noise));
    best = game.scores[player] > game.scores[best] ? player : best;
  }
  game.winners = 1U << best;

  return game;
}

/* With @is_decided_by_deal, all games of a deal end alike. */
static void
simulate (AjulTournament *tournament,
          const double *elos,
          gboolean is_decided_by_deal,
          RulesRandom *random)
{
  for (guint pairing = 0; pairing < tournament->matches->len; pairing++) {
    GArray *games = ((AjulMatch *) tournament->matches->pdata[pairing])->games;
    AjulMatchGame game;

    g_array_set_size (games, 0);
    for (guint i = 0; i < tournament->terms.n_deals * (guint) tournament->n_seats; i++) {
      if (!is_decided_by_deal || i % (guint) tournament->n_seats == 0)
        game = simulate_game (tournament, pairing, elos, random);
      g_array_append_val (games, game);
    }
  }
}

static void
check_coverage (AjulScheduleKind kind, int n_seats, double spread, gboolean is_decided_by_deal)
{
  enum { N_ENTRANTS = 12, N_TRIALS = 300 };
  guint n_deals = (guint) ((10 + n_seats - 1) / n_seats);
  g_autoptr (AjulTournament) tournament = new_tournament (kind, N_ENTRANTS, n_seats, n_deals);
  double elos[N_ENTRANTS];
  double covered = 0;
  RulesRandom random = { 1 };

  for (int i = 0; i < N_ENTRANTS; i++)
    elos[(i + N_ENTRANTS / 2) % N_ENTRANTS] = spread * (i / (N_ENTRANTS - 1.0) - 0.5);

  for (int trial = 0; trial < N_TRIALS; trial++) {
    g_autofree AjulEstimate *fitted = NULL;

    simulate (tournament, elos, is_decided_by_deal, &random);
    fitted = ajul_elo_fit (tournament);
    for (int i = 0; i < N_ENTRANTS; i++)
      covered += fitted[i].low <= elos[i] && elos[i] <= fitted[i].high;
  }

  covered /= N_TRIALS * N_ENTRANTS;
  g_test_message ("kind %d, %d seats, spread %.0f, decided by deal %d: %.1f%%", kind, n_seats,
                  spread, is_decided_by_deal, 100 * covered);
  g_assert_cmpfloat (covered, >=, 0.93);
  g_assert_cmpfloat (covered, <=, 0.99);
}

static void
test_intervals_cover_the_truth (void)
{
  for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
    check_coverage (AJUL_ROUND_ROBIN, n_seats, 0, FALSE);
    check_coverage (AJUL_ROUND_ROBIN, n_seats, 600, FALSE);
    check_coverage (AJUL_ROUND_ROBIN, n_seats, 2000, FALSE);
    check_coverage (AJUL_GAUNTLET, n_seats, 600, FALSE);
  }
  check_coverage (AJUL_ROUND_ROBIN, 2, 600, TRUE);
}

/* Three wins in four are 191 Elo, and the binomial law gives their interval. */
static void
test_worked_example (void)
{
  g_autoptr (AjulTournament) tournament = new_tournament (AJUL_ROUND_ROBIN, 2, 2, 200);
  GArray *games = ((AjulMatch *) tournament->matches->pdata[0])->games;
  g_autoptr (GArray) ranking = NULL;
  const AjulRank *best;

  for (guint i = 0; i < 400; i++)
    g_array_append_vals (games, &(AjulMatchGame){ .winners = i % 4 == 0 ? 1 : 2 }, 1);
  ranking = ajul_ranking_new (tournament);
  best = &g_array_index (ranking, AjulRank, 0);

  g_assert_cmpuint (best->number, ==, 1);
  g_assert_cmpfloat (best->against[1], ==, 0.75);
  g_assert_cmpfloat_with_epsilon (best->elo.value, 400 * log10 (3) / 2, 0.1);
  g_assert_cmpfloat_with_epsilon (best->elo.high - best->elo.value,
                                  1.96 * 400 / G_LN10 / sqrt (400 * 0.75 * 0.25) / 2, 0.1);
}

static void
test_clean_sweeps_are_finite (void)
{
  const double elos[] = { -30000, -10000, 10000, 30000 };
  g_autoptr (AjulTournament) tournament = new_tournament (AJUL_ROUND_ROBIN, 4, 2, 500);
  g_autofree AjulEstimate *fitted = NULL;
  RulesRandom random = { 1 };

  simulate (tournament, elos, FALSE, &random);
  fitted = ajul_elo_fit (tournament);

  for (int i = 0; i < 4; i++) {
    g_assert_cmpfloat (fitted[i].low, >, i > 0 ? fitted[i - 1].value : -5000);
    g_assert_cmpfloat (fitted[i].high, <, i < 3 ? fitted[i + 1].value : 5000);
  }
}

/* The last entrant is equal to the others, but forfeits every game against the first. */
static void
test_forfeits_lower_only_their_own (void)
{
  const double elos[4] = { 0 };
  g_autoptr (AjulTournament) tournament = new_tournament (AJUL_ROUND_ROBIN, 4, 2, 200);
  GArray *games = ((AjulMatch *) tournament->matches->pdata[2])->games;
  g_autofree AjulEstimate *with = NULL;
  g_autofree AjulEstimate *without = NULL;
  RulesRandom random = { 1 };

  simulate (tournament, elos, FALSE, &random);
  for (guint i = 0; i < games->len; i++)
    g_array_index (games, AjulMatchGame, i) =
      (AjulMatchGame){ .winners = 1, .faults = { AJUL_FAULT_NONE, AJUL_FAULT_CRASHED } };
  with = ajul_elo_fit (tournament);
  g_array_set_size (games, 0);
  without = ajul_elo_fit (tournament);

  g_assert_cmpmem (with, 3 * sizeof *with, without, 3 * sizeof *without);
  g_assert_cmpfloat_with_epsilon (with[3].value - without[3].value, -400 * log10 (2), 15);
}

static void
check_schedule (AjulScheduleKind kind, guint n, int n_seats)
{
  g_autoptr (GArray) schedule = ajul_schedule_new (kind, n, n_seats);
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree guint *met = g_new0 (guint, (gsize) n * n);
  guint n_pairs = n * (n - 1) / 2;

  for (guint i = 0; i < schedule->len; i++) {
    const AjulPairing *pairing = &g_array_index (schedule, AjulPairing, i);

    g_assert_true (g_hash_table_add (seen, g_bytes_new (pairing, sizeof *pairing)));
    for (int a = 0; a < n_seats; a++) {
      g_assert_true (a == 0 || pairing->entrants[a - 1] < pairing->entrants[a]);
      for (int b = a; b < n_seats; b++)
        met[pairing->entrants[a] * n + pairing->entrants[b]]++;
    }
  }

  for (guint a = kind == AJUL_GAUNTLET; a < n; a++)
    g_assert_cmpuint (met[a * n + a], ==, met[n * n - 1]);
  for (guint a = 0; a < (kind == AJUL_GAUNTLET ? 1 : n); a++) {
    for (guint b = a + 1; b < n; b++)
      g_assert_cmpuint (met[a * n + b], >, 0);
  }

  g_assert_cmpuint (schedule->len, <=, kind == AJUL_GAUNTLET ? n - 1 : n_pairs);
  /* With many entrants, a pair meets less than one and a half times on average. */
  if (n >= 60)
    g_assert_cmpuint (schedule->len * (guint) (n_seats * (n_seats - 1)), <, 3 * n_pairs);
}

static void
test_schedules_are_balanced (void)
{
  for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
    for (guint n = (guint) n_seats; n <= 120; n += n < 40 ? 1 : 20) {
      check_schedule (AJUL_ROUND_ROBIN, n, n_seats);
      check_schedule (AJUL_GAUNTLET, n, n_seats);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tournament/schedules-are-balanced", test_schedules_are_balanced);
  g_test_add_func ("/tournament/worked-example", test_worked_example);
  g_test_add_func ("/tournament/clean-sweeps-are-finite", test_clean_sweeps_are_finite);
  g_test_add_func ("/tournament/forfeits-lower-only-their-own", test_forfeits_lower_only_their_own);
  g_test_add_func ("/tournament/intervals-cover-the-truth", test_intervals_cover_the_truth);

  return g_test_run ();
}
