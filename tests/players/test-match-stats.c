/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "players/match/ajul-match-stats.h"
#include "rules/random.h"

static AjulMatch *
new_match (int n_players)
{
  AjulMatch *match = ajul_match_new ();

  match->n_players = n_players;

  return match;
}

/* A game of two seats that the first player ends @margin ahead. */
static void
add_game (AjulMatch *match, int margin)
{
  AjulMatchGame game = { .winners = (guint) (margin >= 0) | (guint) (margin <= 0) << 1,
                         .scores = { 50 + margin, 50 } };

  g_array_append_val (match->games, game);
}

/* In a third of the deals the luck of the deal decides both games alike. */
static void
add_random_deal (AjulMatch *match, double chance, RulesRandom *random)
{
  int first = rules_random_unit (random) < chance ? 1 : -1;
  int second = rules_random_unit (random) < chance ? 1 : -1;

  add_game (match, first);
  add_game (match, rules_random_below (random, 3) == 0 ? first : second);
}

static void
test_worked_example (void)
{
  static const int margins[] = { 10, 6, 4, -2, 0, 8, -5, 3 };
  g_autoptr (AjulMatch) match = new_match (2);
  AjulStanding standing;

  for (gsize i = 0; i < G_N_ELEMENTS (margins); i++)
    add_game (match, margins[i]);
  standing = ajul_match_get_standing (match, 0);

  g_assert_cmpuint (standing.wins, ==, 5);
  g_assert_cmpuint (standing.draws, ==, 1);
  g_assert_cmpuint (standing.losses, ==, 2);
  g_assert_cmpfloat_with_epsilon (standing.share.value, 5.5 / 8, 1e-9);
  g_assert_cmpfloat_with_epsilon (standing.elo.value, 400 * log10 (5.5 / 2.5), 1e-6);
  /* The deals give 8, 1, 4 and -1: a variance of 46/3, and t is 3.182 for three degrees. */
  g_assert_cmpfloat_with_epsilon (standing.margin.value, 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (standing.margin.high, 3 + 3.182 * sqrt (46.0 / 3 / 4), 1e-6);
  g_assert_cmpfloat_with_epsilon (ajul_match_get_standing (match, 1).elo.low, -standing.elo.high,
                                  1e-6);
}

static void
test_sweep (void)
{
  g_autoptr (AjulMatch) match = new_match (2);
  AjulStanding standing = ajul_match_get_standing (match, 0);

  g_assert_true (isnan (standing.share.value));

  for (int i = 0; i < 20; i++)
    add_game (match, 1);
  standing = ajul_match_get_standing (match, 0);

  /* Wilson's interval for 10 of 10. */
  g_assert_cmpfloat_with_epsilon (standing.share.low, 0.7225, 1e-4);
  g_assert_true (isinf (standing.elo.value) && isfinite (standing.elo.low));
}

static void
test_equals_at_four_seats (void)
{
  g_autoptr (AjulMatch) match = new_match (4);

  for (guint i = 0; i < 8; i++)
    g_array_append_vals (match->games, &(AjulMatchGame){ .winners = 1U << i % 4 }, 1);

  g_assert_cmpfloat_with_epsilon (ajul_match_get_standing (match, 2).elo.value, 0, 1e-9);
}

static void
test_coverage (void)
{
  enum { N_MATCHES = 2000 };
  RulesRandom random = { 1 };
  int n_covered = 0;

  for (int i = 0; i < N_MATCHES; i++) {
    g_autoptr (AjulMatch) match = new_match (2);
    AjulEstimate share;

    for (int deal = 0; deal < 60; deal++)
      add_random_deal (match, 0.7, &random);
    share = ajul_match_get_standing (match, 0).share;
    n_covered += share.low <= 0.7 && 0.7 <= share.high;
  }

  g_assert_cmpfloat_with_epsilon ((double) n_covered / N_MATCHES, 0.95, 0.015);
}

static void
test_sprt_error_rates (void)
{
  enum { N_TESTS = 400 };
  RulesRandom random = { 2 };

  for (AjulSprtVerdict truth = AJUL_SPRT_ELO0; truth <= AJUL_SPRT_ELO1; truth++) {
    int n_wrong = 0;

    for (int i = 0; i < N_TESTS; i++) {
      g_autoptr (AjulMatch) match = new_match (2);

      match->elo1 = 400 * log10 (0.65 / 0.35);
      while (ajul_match_get_sprt (match).verdict == AJUL_SPRT_UNDECIDED)
        add_random_deal (match, truth == AJUL_SPRT_ELO0 ? 0.5 : 0.65, &random);
      n_wrong += ajul_match_get_sprt (match).verdict != truth;
    }

    /* 5%, give or take three standard errors. */
    g_assert_cmpfloat_with_epsilon ((double) n_wrong / N_TESTS, 0.05, 0.033);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match-stats/worked-example", test_worked_example);
  g_test_add_func ("/match-stats/sweep", test_sweep);
  g_test_add_func ("/match-stats/equals-at-four-seats", test_equals_at_four_seats);
  g_test_add_func ("/match-stats/coverage", test_coverage);
  g_test_add_func ("/match-stats/sprt-error-rates", test_sprt_error_rates);

  return g_test_run ();
}
