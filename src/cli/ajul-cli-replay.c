/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "base/ajul-text.h"
#include "cli/ajul-cli.h"
#include "cli/console/console-draw.h"
#include "cli/console/console-text.h"
#include "game/ajul-narrator.h"
#include "players/ajul-json.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "store/record/ajul-record-file.h"

/* The nodes from the root on: of the main line if that is a finished game, however it was browsed,
 * and otherwise up to where the game stands, without the moves that were taken back.
 */
static GPtrArray *
list_line (const AjulRecord *record)
{
  GPtrArray *nodes = g_ptr_array_new ();
  AjulNode *node =
    ajul_record_is_finished (record) ? ajul_node_get_main_end (record->root) : record->current;

  g_ptr_array_set_size (nodes, (int) node->depth + 1);
  for (; node != NULL; node = node->parent)
    g_ptr_array_index (nodes, node->depth) = node;

  return nodes;
}

static void
add_outcome (JsonObject *object, const AjulSnapshot *end)
{
  JsonArray *final = json_array_new ();
  JsonArray *winners = json_array_new ();

  for (int seat = 0; seat < end->position.n_seats; seat++) {
    json_array_add_int_element (final, end->position.boards[seat].score);
    if ((ajul_snapshot_get_winners (end) >> seat & 1) != 0)
      json_array_add_int_element (winners, seat + 1);
  }

  json_object_set_array_member (object, "final", final);
  json_object_set_array_member (object, "winners", winners);
}

static JsonArray *
list_round_scores (const AjulSnapshot *snapshot)
{
  JsonArray *scores = json_array_new ();

  for (int seat = 0; seat < snapshot->position.n_seats; seat++)
    json_array_add_int_element (scores, snapshot->round_scores[seat]);

  return scores;
}

static void
add_game (JsonObject *object, const AjulRecord *record)
{
  g_autoptr (GPtrArray) nodes = list_line (record);
  const AjulSnapshot *end = record->root->snapshot;
  JsonArray *legal = json_array_new ();
  JsonArray *scores = json_array_new ();
  char position[RULES_POSITION_TEXT_SIZE];

  for (guint i = 1; i < nodes->len; i++) {
    const AjulNode *node = g_ptr_array_index (nodes, i);

    if (node->snapshot->event.kind == AJUL_EVENT_MOVE)
      json_array_add_int_element (legal, rules_count_moves (&end->position));
    end = node->snapshot;
    if (ajul_snapshot_ends_round (end))
      json_array_add_array_element (scores, list_round_scores (end));
  }

  json_object_set_boolean_member (object, "over", ajul_snapshot_is_finished (end));
  json_object_set_array_member (object, "legal", legal);
  json_object_set_array_member (object, "scores", scores);
  json_object_set_string_member (object, "position",
                                 rules_position_write (&end->position, position));
  if (ajul_snapshot_is_finished (end))
    add_outcome (object, end);
}

static JsonObject *
new_remark (int line, const char *message)
{
  JsonObject *remark = json_object_new ();

  json_object_set_int_member (remark, "line", line);
  json_object_set_string_member (remark, "message", message);

  return remark;
}

static JsonArray *
list_warnings (const GArray *warnings)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < warnings->len; i++) {
    const AjulRecordWarning *warning = &g_array_index (warnings, AjulRecordWarning, i);

    json_array_add_object_element (list, new_remark (warning->line, warning->message));
  }

  return list;
}

static void
print_json (const char *name,
            const AjulRecord *record,
            const GArray *warnings,
            int line,
            const GError *error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *valid_name = g_utf8_make_valid (name, -1);
  g_autofree char *text = NULL;

  json_object_set_string_member (object, "file", valid_name);

  if (record != NULL) {
    add_game (object, record);
    if (warnings->len > 0)
      json_object_set_array_member (object, "warnings", list_warnings (warnings));
  } else {
    json_object_set_object_member (object, "error", new_remark (line, error->message));
  }

  /* Not g_print(), which would turn it into the locale's encoding. */
  text = ajul_json_write (object);
  puts (text);
}

static void
tell_comments (const GPtrArray *lines)
{
  for (guint i = 0; lines != NULL && i < lines->len; i++) {
    const char *line = g_ptr_array_index (lines, i);

    if (*line == '#')
      console_print_wrapped (line);
  }
}

static void
tell_step (const AjulNode *node, const AjulRecord *record)
{
  g_autoptr (GArray) actions = ajul_actions_new (node->parent->snapshot, node->snapshot);

  for (guint i = 0; i < actions->len; i++) {
    console_draw_action (&g_array_index (actions, AjulAction, i), record);
    if (i == 0)
      console_draw_remark (node);
  }

  if (node->snapshot->event.kind == AJUL_EVENT_DEAL)
    console_draw_table (node->snapshot, record);
  tell_comments (node->notes);
}

static void
tell_game (const AjulRecord *record)
{
  g_autoptr (GPtrArray) nodes = list_line (record);
  const AjulNode *node = record->root;
  g_autofree char *turn = NULL;

  if (record->title != NULL)
    console_print_wrapped (record->title);
  tell_comments (record->unknown);
  tell_comments (node->notes);
  console_draw_legend ();

  /* A game that starts in mid-round has no deal to show its table. */
  if (nodes->len > 1 && node->snapshot->position.phase != RULES_PHASE_DEAL)
    console_draw_table (node->snapshot, record);

  for (guint i = 1; i < nodes->len; i++) {
    node = g_ptr_array_index (nodes, i);
    tell_step (node, record);
  }

  if (node->snapshot->event.kind != AJUL_EVENT_DEAL)
    console_draw_table (node->snapshot, record);
  turn = ajul_narrate_turn (node->snapshot, record);
  console_print_wrapped (turn);
}

int
ajul_cli_replay (int argc, char **argv)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print a line of JSON for each file"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  int status = AJUL_EXIT_SUCCESS;

  if (!ajul_cli_parse (&argc, &argv,
                       _("FILE…"), _("Check game records, and tell their games."), entries))
    return AJUL_EXIT_USAGE;
  if (argc < 2)
    return ajul_cli_usage (_("Name at least one record."));

  /* JSON is the same in every locale, its error messages too. */
  if (json)
    setlocale (LC_MESSAGES, "C");

  for (int i = 1; i < argc; i++) {
    g_autoptr (GFile) file = g_file_new_for_path (argv[i]);
    g_autoptr (GArray) warnings = ajul_record_warnings_new ();
    g_autoptr (GError) error = NULL;
    int line = 0;
    g_autoptr (AjulRecord) record = ajul_record_load_full (file, NULL, warnings, &line, &error);

    if (!json && argc > 2 && record != NULL) {
      g_autofree char *name = ajul_text_sanitize (argv[i], 0);

      g_print ("%s==> %s <==\n", i > 1 ? "\n" : "", name);
    }

    if (json)
      print_json (argv[i], record, warnings, line, error);
    else if (record != NULL)
      tell_game (record);
    else
      ajul_cli_record_refuse (argv[i], line, error);

    /* After the game, which would scroll them out of sight. */
    if (record != NULL)
      ajul_cli_record_warn (argv[i], warnings);
    else
      status = AJUL_EXIT_FAILURE;
  }

  return status;
}
