/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>
#include <time.h>

#include "cli/ajul-cli.h"
#include "rules/legal.h"
#include "rules/play.h"

enum { N_RANDOM_GAMES = 500000 };

typedef struct {
  double games_per_s;
  double moves_per_game;
} Figures;

static double
thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static void
time_rules (Figures *figures)
{
  RulesRandom random = { 1 };
  guint64 n_moves = 0;
  double start = thread_seconds ();

  for (int game = 0; game < N_RANDOM_GAMES; game++) {
    RulesPosition position;

    rules_position_init (&position, 2, RULES_WALL_COLOURED, 0);
    while (position.phase == RULES_PHASE_DEAL) {
      rules_deal_random (&position, &random);
      for (; position.phase == RULES_PHASE_TAKE; n_moves++)
        rules_play (&position, rules_random_move (&position, &random));
    }
  }

  figures->games_per_s = N_RANDOM_GAMES / (thread_seconds () - start);
  figures->moves_per_game = (double) n_moves / N_RANDOM_GAMES;
}

static void
print_json (const Figures *figures)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *text = NULL;

  json_object_set_int_member (object, "random_games_per_s", llround (figures->games_per_s));
  json_object_set_double_member (object, "moves_per_game", figures->moves_per_game);
  json_node_set_object (root, object);
  text = json_to_string (root, FALSE);
  g_print ("%s\n", text);
}

static void
print_text (const Figures *figures)
{
  g_print (_("Random games a second: %.0f\n"), figures->games_per_s);
  g_print (_("Moves in a random game: %.1f\n"), figures->moves_per_game);
}

int
ajul_cli_bench (int argc, char **argv)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the figures as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  Figures figures = { 0 };

  if (!ajul_cli_parse (&argc, &argv, NULL,
                       _("Measures the speed of the rules and of the search."), entries))
    return AJUL_EXIT_USAGE;
  if (argc > 1)
    return ajul_cli_usage (_("This command takes no argument, but got “%s”."), argv[1]);

  time_rules (&figures);

  if (json)
    print_json (&figures);
  else
    print_text (&figures);

  return AJUL_EXIT_SUCCESS;
}
