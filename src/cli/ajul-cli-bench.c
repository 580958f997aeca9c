/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <time.h>

#include "ajul/ajul-private.h"
#include "cli/ajul-cli.h"
#include "game/ajul-stand-in.h"
#include "players/ajul-json.h"
#include "players/ajul-players.h"
#include "rules/play.h"
#include "rules/playout.h"

enum {
  GAMES_PER_BATCH = 10000,
  RULES_SECONDS = 1,
  N_SEARCHES = 5, /* one for each round of a game, which lasts at least so many */
  SEARCH_MS = 250,
};

typedef struct {
  double games_per_s;
  double moves_per_game;
} Pace;

typedef struct {
  Pace classic;
  Pace special;
  double nodes_per_s;
  double nodes_per_s_two_threads;
} Figures;

static double
thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static Pace
time_rules (RulesSet rule_set)
{
  RulesRandom random = { 1 };
  guint64 n_moves = 0;
  guint64 n_games = 0;
  double start = thread_seconds ();

  for (; n_games % GAMES_PER_BATCH != 0 || thread_seconds () - start < RULES_SECONDS; n_games++) {
    RulesPosition position;

    rules_position_init (&position, 2, rule_set, 0);
    n_moves += (guint64) rules_play_out (&position, &random);
  }

  return (Pace){ (double) n_games / (thread_seconds () - start),
                 (double) n_moves / (double) n_games };
}

/* Searches the start of each round, as later positions are solved before the time is up. */
static gboolean
time_search (const char *spec, double *nodes_per_s, GError **error)
{
  g_autoptr (AjulPlayer) player = ajul_players_load (spec, AJUL_SPEC_FROM_DATA, NULL, error);
  gint64 start = g_get_monotonic_time ();
  RulesRandom random = { 1 };
  RulesPosition position;
  guint64 n_nodes = 0;

  if (player == NULL)
    return FALSE;

  rules_position_init (&position, 2, RULES_DEFAULT_SET, 0);

  for (int i = 0; i < N_SEARCHES; i++) {
    g_autoptr (AjulSearch) search =
      ajul_search_new (&(AjulLimits){ .movetime_ms = SEARCH_MS }, NULL);

    rules_deal_random (&position, &random);
    if (ajul_player_choose_move (player, ajul_position_from_rules (&position), search, error)
        == RULES_NO_MOVE)
      return FALSE;
    n_nodes += ajul_search_get_nodes (search);

    while (position.phase == RULES_PHASE_TAKE)
      rules_play (&position, ajul_stand_in_move (&position));
  }

  *nodes_per_s = (double) n_nodes * G_USEC_PER_SEC / (double) (g_get_monotonic_time () - start);

  return TRUE;
}

static void
print_json (const Figures *figures)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *text = NULL;

  json_object_set_int_member (object, "random_games_per_s", llround (figures->classic.games_per_s));
  json_object_set_double_member (object, "moves_per_game", figures->classic.moves_per_game);
  json_object_set_int_member (object, "special_games_per_s",
                              llround (figures->special.games_per_s));
  json_object_set_double_member (object, "special_moves_per_game", figures->special.moves_per_game);
  json_object_set_int_member (object, "nodes_per_s", llround (figures->nodes_per_s));
  json_object_set_int_member (object, "nodes_per_s_two_threads",
                              llround (figures->nodes_per_s_two_threads));
  text = ajul_json_write (object);
  g_print ("%s\n", text);
}

static void
print_text (const Figures *figures)
{
  g_print (_("Random games a second: %.0f\n"), figures->classic.games_per_s);
  g_print (_("Moves in a random game: %.1f\n"), figures->classic.moves_per_game);
  g_print (_("Random games a second with special factories: %.0f\n"),
              figures->special.games_per_s);
  g_print (_("Positions searched a second, on one thread: %.0f\n"), figures->nodes_per_s);
  g_print (_("Positions searched a second, on two threads: %.0f\n"),
              figures->nodes_per_s_two_threads);
}

int
ajul_cli_bench (int argc, char **argv)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the figures as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  Figures figures = { 0 };

  if (!ajul_cli_parse (&argc, &argv, NULL,
                       _("Measures the speed of the rules and of the search."), entries))
    return AJUL_EXIT_USAGE;
  if (argc > 1)
    return ajul_cli_usage (_("This command takes no argument, but got “%s”."), argv[1]);

  figures.classic = time_rules (RULES_DEFAULT_SET);
  figures.special = time_rules (rules_set_of (rules_wall_of (RULES_DEFAULT_SET), true));
  if (!time_search ("master:threads=1", &figures.nodes_per_s, &error)
      || !time_search ("master:threads=2", &figures.nodes_per_s_two_threads, &error))
    return ajul_cli_fail ("%s", error->message);

  if (json)
    print_json (&figures);
  else
    print_text (&figures);

  return AJUL_EXIT_SUCCESS;
}
