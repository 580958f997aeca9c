/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measurements that a match between players cannot make. */

#include <math.h>
#include <stdlib.h>

#include "beginner.h"
#include "levels.h"
#include "rules/notation.h"
#include "search/moves.h"
#include "search/search.h"
#include "weights.h"

enum { EXIT_USAGE = 2, N_BINS = 10, MEMORY = 32 << 20, SILLY_LOSS = 2 * MASTER_POINT };

#define MAX_MISCALIBRATION 0.05
#define Z_95 1.96

typedef struct {
  int n_seats;
  RulesSet rule_set;
  int n_games;
  int level;
  int nodes;
  int seed;
  MasterSearch *search;
  MasterAnswer answer;
} Bench;

/* A move of a game, with the chance of winning that was stated for it. */
typedef struct {
  RulesPosition position;
  RulesMove move;
  float chance;
} Turn;

static double
share_of_win (unsigned winners, int seat)
{
  return (double) (winners >> seat & 1) / __builtin_popcount (winners);
}

/* Finds the best @n_lines of the moves on the @list. */
static const MasterLine *
ask (Bench *bench,
     const RulesPosition *position,
     MasterStrategy strategy,
     const MasterShortlist *list,
     int n_lines)
{
  MasterQuestion question = {
    .position = position,
    .net = master_net_for (position),
    .strategy = strategy,
    .moves = list->moves,
    .biases = list->biases,
    .n_moves = list->n_moves,
    .n_lines = n_lines,
    .max_nodes = MIN (list->nodes, (uint64_t) bench->nodes),
  };

  master_search_run (bench->search, &question, &bench->answer);

  return bench->answer.lines;
}

/* Returns the winners. Bit s of @paranoid is set if seat s searches that way. */
static unsigned
play_game (Bench *bench, int deal_number, unsigned paranoid, GArray *turns)
{
  uint64_t seed = (uint64_t) bench->seed << 32 | (uint64_t) deal_number;
  RulesRandom random = { rules_random_mix (seed) };
  RulesPosition position;

  rules_position_init (&position, bench->n_seats, bench->rule_set, 0);

  while (position.phase != RULES_PHASE_OVER) {
    if (position.phase == RULES_PHASE_DEAL) {
      RulesDeal deal = rules_deal_from_seed (&position, seed);

      rules_deal_apply (&position, &deal);
    }

    bool is_paranoid = paranoid >> position.seat & 1;
    MasterShortlist list;
    const MasterLine *best;

    master_level_shortlist (bench->level, &position, &random, &list);
    best = ask (bench, &position, is_paranoid ? MASTER_STRATEGY_PARANOID : MASTER_STRATEGY_MAX_N,
                &list, 1);
    if (turns != NULL)
      g_array_append_vals (turns, &(Turn){ position, best->moves[0], best->chance }, 1);
    rules_play (&position, best->moves[0]);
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
    g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (Turn));
    unsigned winners = play_game (bench, game, 0, turns);

    for (guint i = 0; i < turns->len; i++) {
      const Turn *turn = &g_array_index (turns, Turn, i);
      int bin = MIN ((int) (turn->chance * N_BINS), N_BINS - 1);

      bins[bin].count++;
      bins[bin].said += turn->chance;
      bins[bin].won += share_of_win (winners, turn->position.seat);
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

/* Whether a beginner would see a better move, and the analyst agrees. */
static bool
is_silly (Bench *bench, const Turn *turn)
{
  const RulesPosition *position = &turn->position;
  MasterShortlist list = { .nodes = UINT64_MAX };
  int best = G_MININT;
  int played = 0;

  list.n_moves = master_list_obvious_moves (position, turn->move, list.moves);
  if (list.n_moves == 0)
    return false;

  list.moves[list.n_moves++] = turn->move;

  const MasterLine *lines = ask (bench, position, MASTER_STRATEGY_MAX_N, &list, list.n_moves);

  for (const MasterLine *line = lines; line < lines + list.n_moves; line++) {
    int margin = master_outlook_margin (&line->outlook, position->n_seats, position->seat);

    best = MAX (best, margin);
    played = line->moves[0] == turn->move ? margin : played;
  }

  return best - played >= SILLY_LOSS;
}

static void
measure_silliness (Bench *bench)
{
  int n_silly = 0;

  for (int game = 0; game < bench->n_games; game++) {
    g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (Turn));

    play_game (bench, game, 0, turns);
    for (guint i = 0; i < turns->len; i++)
      n_silly += is_silly (bench, &g_array_index (turns, Turn, i));
  }

  g_print ("A seat makes %.2f silly moves a game.\n",
           (double) n_silly / bench->n_games / bench->n_seats);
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
  static Bench bench = {
    .n_seats = 2, .n_games = 1000, .level = MASTER_MAX_LEVEL, .nodes = 5000, .seed = 1
  };
  g_autofree char *wall = NULL;
  g_autofree char *factories = NULL;
  const GOptionEntry entries[] = {
    { "seats", 0, 0, G_OPTION_ARG_INT, &bench.n_seats, "From 2 to 4 (2)", "N" },
    { "wall", 0, 0, G_OPTION_ARG_STRING, &wall, "The wall to play on", "NAME" },
    { "factories", 0, 0, G_OPTION_ARG_STRING, &factories, "The kind of factories", "NAME" },
    { "games", 0, 0, G_OPTION_ARG_INT, &bench.n_games, "How many to play (1000)", "N" },
    { "level", 0, 0, G_OPTION_ARG_INT, &bench.level, "Of all seats, from 1 to 8 (8)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &bench.nodes, "The most for a move (5000)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &bench.seed, "Of the deals (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("calibration|silly|strategies");
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GError) error = NULL;

  bench.search = search;
  g_option_context_set_summary (
    context, "calibration: compares master's chances of winning with the results of self-play.\n"
             "silly: counts the moves that even a beginner would see are wrong.\n"
             "strategies: plays paranoid search against max-n.");
  g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error)) {
    g_printerr ("%s\n", error->message);
  } else if (wall != NULL && !rules_wall_read (wall, strlen (wall), &bench.rule_set)) {
    g_printerr ("There is no wall called %s.\n", wall);
  } else if (factories != NULL
             && !rules_factories_read (factories, strlen (factories), &bench.rule_set)) {
    g_printerr ("There are no factories called %s.\n", factories);
  } else if (bench.level < MASTER_MIN_LEVEL || bench.level > MASTER_MAX_LEVEL) {
    g_printerr ("The levels are 1 to 8.\n");
  } else if (bench.n_seats < RULES_MIN_SEATS || bench.n_seats > RULES_MAX_SEATS || bench.n_games < 1
             || bench.nodes < 1) {
    g_printerr ("There must be 2 to 4 seats, and at least one game and one node.\n");
  } else if (argc == 2 && g_str_equal (argv[1], "calibration")) {
    return measure_calibration (&bench);
  } else if (argc == 2 && g_str_equal (argv[1], "silly")) {
    measure_silliness (&bench);
    return EXIT_SUCCESS;
  } else if (argc == 2 && g_str_equal (argv[1], "strategies")) {
    measure_loner (&bench, true);
    measure_loner (&bench, false);
    return EXIT_SUCCESS;
  } else {
    g_printerr ("Give calibration, silly or strategies. See --help.\n");
  }

  return EXIT_USAGE;
}
