/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "cli/ajul-cli.h"
#include "cli/console/console-draw.h"
#include "game/ajul-remark.h"
#include "players/ajul-foreground.h"
#include "players/ajul-players.h"
#include "rules/notation.h"
#include "store/record/ajul-record-pasted.h"

static AjulRecord *
read_question (const char *text)
{
  g_autoptr (GError) error = NULL;
  RulesPosition position;

  if (g_file_test (text, G_FILE_TEST_EXISTS) || g_str_has_suffix (text, ".ajul"))
    return ajul_cli_record_load (text);

  if (ajul_record_read_position (text, &position, &error))
    return ajul_record_new (&position);

  ajul_cli_fail ("%s", error->message);

  return NULL;
}

/* Where a player first forfeited, or else where the game stands. */
static AjulNode *
find_question (const AjulRecord *record)
{
  for (AjulNode *node = record->root->first_child; node != NULL; node = node->first_child) {
    if (ajul_remark_is_forfeit (node))
      return node->parent;
  }

  return record->current;
}

static void
tell_answer (const AjulRecord *record, AjulNode *question, AjulMove move, AjulSearch *search)
{
  AjulEvent event = { AJUL_EVENT_MOVE, question->snapshot->position.seat, (RulesMove) move };
  AjulNode *answer = ajul_node_follow (question, &event);
  g_autoptr (GArray) actions = ajul_actions_new (question->snapshot, answer->snapshot);
  char text[RULES_MOVE_TEXT_SIZE];

  ajul_remark_keep (answer, search);
  g_print ("%s\n", rules_move_write (event.move, text));
  console_draw_action (&g_array_index (actions, AjulAction, 0), record);
  console_draw_remark (answer);
}

static int
ask (const char *spec, const AjulRecord *record, AjulLimits limits, gboolean has_seed)
{
  AjulNode *question = find_question (record);
  const RulesPosition *position = &question->snapshot->position;
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulPlayer) player = NULL;
  g_autoptr (AjulSearch) search = NULL;
  g_autofree char *nodes = NULL;
  gint64 start;
  AjulMove move;

  /* The position does not tell of a resignation. */
  if (ajul_snapshot_is_finished (question->snapshot))
    return ajul_cli_fail ("%s", _("The game is over"));

  /* As in the game, so that a fault comes again. */
  if (!has_seed && record->has_seed)
    limits.seed = ajul_players_derive_seed (record->seed, question->depth);

  ajul_foreground_enter ();
  player = ajul_players_load (spec, AJUL_SPEC_FROM_USER, NULL, &error);
  if (player == NULL
      || !ajul_players_check_format (player, position->n_seats, position->rule_set, &error))
    return ajul_cli_fail ("%s", error->message);

  start = g_get_monotonic_time ();
  search = ajul_search_new (&limits, NULL);
  move = ajul_player_choose_move (player, ajul_position_from_rules (position), search, &error);
  if (move == AJUL_NO_MOVE)
    return ajul_cli_fail ("%s", error->message);

  tell_answer (record, question, move, search);
  nodes = g_strdup_printf ("%" G_GUINT64_FORMAT, ajul_search_get_nodes (search));
  /* Translators: how far ahead a player looked, how many positions it searched, and how long. */
  g_print (_("Depth: %1$u. Nodes: %2$s. Time: %3$.1f ms.\n"), ajul_search_get_depth (search),
              nodes, (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND);

  return AJUL_EXIT_SUCCESS;
}

int
ajul_cli_plugins_ask (int argc, char **argv)
{
  g_autofree char *movetime = NULL;
  g_autofree char *nodes = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &movetime, N_ ("Milliseconds for the move"), "MS" },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &nodes, N_ ("Nodes for the move"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The seed of what it leaves to chance"), "S" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (AjulRecord) record = NULL;
  AjulLimits limits = { 0 };

  if (!ajul_cli_parse (
        &argc, &argv,
        /* Translators: "ask" is typed in English. */
        _("ask PLAYER POSITION"),
           _("Asks a player for one move in the foreground, where a debugger works.\n"
            "POSITION may be a record: then it is where a player forfeited, or else its last."),
              entries)
           || !ajul_cli_read_number ("--movetime", movetime, 1, G_MAXINT32, &limits.movetime_ms)
           || !ajul_cli_read_number ("--nodes", nodes, 1, G_MAXUINT64, &limits.nodes)
           || !ajul_cli_read_number ("--seed", seed, 0, G_MAXUINT64, &limits.seed))
    return AJUL_EXIT_USAGE;

  if (argc != 3)
    return ajul_cli_usage (_("Give a player, and a position in quotes or a record."));
  if (movetime != NULL && nodes != NULL)
    return ajul_cli_usage (_("%1$s cannot be used with %2$s."), "--movetime", "--nodes");

  record = read_question (argv[2]);

  return record != NULL ? ask (argv[1], record, limits, seed != NULL) : AJUL_EXIT_FAILURE;
}
