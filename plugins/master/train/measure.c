/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measurements that a match between players cannot make. */

#include <math.h>
#include <stdlib.h>

#include "rules/notation.h"
#include "search/moves.h"
#include "search/search.h"
#include "weights.h"

enum { EXIT_USAGE = 2, N_BINS = 10, MEMORY = 32 << 20 };

#define MAX_MISCALIBRATION 0.05
#define Z_95 1.96

typedef struct {
  int n_seats;
  RulesSet rule_set;
  int n_games;
  int nodes;
  int seed;
  MasterSearch *search;
  MasterAnswer answer;
} Bench;

typedef struct {
  int seat;
  float chance;
} Forecast;

static double
share_of_win (unsigned winners, int seat)
{
  return (double) (winners >> seat & 1) / __builtin_popcount (winners);
}

/* Returns the winners. Bit s of @paranoid is set if seat s searches that way. */
static unsigned
play_game (Bench *bench, int deal_number, unsigned paranoid, GArray *forecasts)
{
  RulesPosition position;

  rules_position_init (&position, bench->n_seats, bench->rule_set, 0);

  while (position.phase != RULES_PHASE_OVER) {
    if (position.phase == RULES_PHASE_DEAL) {
      RulesDeal deal =
        rules_deal_from_seed (&position, (uint64_t) bench->seed << 32 | (uint64_t) deal_number);

      rules_deal_apply (&position, &deal);
    }

    RulesMove moves[RULES_MAX_MOVES];
    MasterQuestion question = {
      .position = &position,
      .net = master_net_for (&position),
      .strategy = paranoid >> position.seat & 1 ? MASTER_STRATEGY_PARANOID : MASTER_STRATEGY_MAX_N,
      .moves = moves,
      .n_moves = master_list_moves (&position, moves),
      .n_lines = 1,
      .max_nodes = (uint64_t) bench->nodes,
    };

    master_search_run (bench->search, &question, &bench->answer);
    if (forecasts != NULL)
      g_array_append_vals (forecasts, &(Forecast){ position.seat, bench->answer.lines[0].chance },
                           1);
    rules_play (&position, bench->answer.lines[0].moves[0]);
  }

  return rules_winners (&position);
}

static int
measure_calibration (Bench *bench)
{
  struct {
    int count;
    double said;
    double won;
  } bins[N_BINS] = { 0 };
  double worst = 0;

  for (int game = 0; game < bench->n_games; game++) {
    g_autoptr (GArray) forecasts = g_array_new (FALSE, FALSE, sizeof (Forecast));
    unsigned winners = play_game (bench, game, 0, forecasts);

    for (guint i = 0; i < forecasts->len; i++) {
      const Forecast *forecast = &g_array_index (forecasts, Forecast, i);
      int bin = MIN ((int) (forecast->chance * N_BINS), N_BINS - 1);

      bins[bin].count++;
      bins[bin].said += forecast->chance;
      bins[bin].won += share_of_win (winners, forecast->seat);
    }
  }

  g_print ("tenth positions   said    won\n");
  for (int bin = 0; bin < N_BINS; bin++) {
    double said = bins[bin].said / MAX (bins[bin].count, 1);
    double won = bins[bin].won / MAX (bins[bin].count, 1);

    g_print ("%5d %9d %5.1f%% %5.1f%%\n", bin + 1, bins[bin].count, 100 * said, 100 * won);
    worst = MAX (worst, fabs (said - won));
  }
  g_print ("The largest gap is %.1f points.\n", 100 * worst);

  return worst <= MAX_MISCALIBRATION ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* One seat searches in one way and all the others in the other. Each deal is played from each seat.
 */
static void
measure_loner (Bench *bench, bool is_paranoid)
{
  int n_deals = MAX (bench->n_games / bench->n_seats, 2);
  double sum = 0;
  double squares = 0;

  for (int deal = 0; deal < n_deals; deal++) {
    double share = 0;

    for (int seat = 0; seat < bench->n_seats; seat++)
      share +=
        share_of_win (play_game (bench, deal, is_paranoid ? 1U << seat : ~(1U << seat), NULL), seat)
        / bench->n_seats;
    sum += share;
    squares += share * share;
  }

  g_print ("One %s seat wins %.1f%% +/- %.1f of %d games.\n", is_paranoid ? "paranoid" : "max-n",
           100 * sum / n_deals,
           100 * Z_95 * sqrt ((squares - sum * sum / n_deals) / (n_deals - 1) / n_deals),
           n_deals * bench->n_seats);
}

int
main (int argc, char **argv)
{
  static Bench bench = { .n_seats = 2, .n_games = 1000, .nodes = 5000, .seed = 1 };
  g_autofree char *wall = NULL;
  const GOptionEntry entries[] = {
    { "seats", 0, 0, G_OPTION_ARG_INT, &bench.n_seats, "From 2 to 4 (2)", "N" },
    { "wall", 0, 0, G_OPTION_ARG_STRING, &wall, "The wall to play on", "NAME" },
    { "games", 0, 0, G_OPTION_ARG_INT, &bench.n_games, "How many to play (1000)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &bench.nodes, "For each move (5000)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &bench.seed, "Of the deals (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("calibration|strategies");
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GError) error = NULL;

  bench.search = search;
  g_option_context_set_summary (
    context, "calibration: compares master's chances of winning with the results of self-play.\n"
             "strategies: plays paranoid search against max-n.");
  g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error)) {
    g_printerr ("%s\n", error->message);
  } else if (wall != NULL && !rules_wall_read (wall, strlen (wall), &bench.rule_set)) {
    g_printerr ("There is no wall called %s.\n", wall);
  } else if (bench.n_seats < RULES_MIN_SEATS || bench.n_seats > RULES_MAX_SEATS || bench.n_games < 1
             || bench.nodes < 1) {
    g_printerr ("There must be 2 to 4 seats, and at least one game and one node.\n");
  } else if (argc == 2 && g_str_equal (argv[1], "calibration")) {
    return measure_calibration (&bench);
  } else if (argc == 2 && g_str_equal (argv[1], "strategies")) {
    measure_loner (&bench, true);
    measure_loner (&bench, false);
    return EXIT_SUCCESS;
  } else {
    g_printerr ("Give either calibration or strategies. See --help.\n");
  }

  return EXIT_USAGE;
}
