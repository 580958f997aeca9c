/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

enum {
  AJUL_EXIT_SUCCESS = 0,
  AJUL_EXIT_FAILURE = 1,
  AJUL_EXIT_USAGE = 2,
};

/* The commands, one in each file. argv[0] is the command's name; they return the exit status. */
int ajul_cli_bench (int argc, char **argv);
int ajul_cli_engine (int argc, char **argv);
int ajul_cli_host (int argc, char **argv);
int ajul_cli_join (int argc, char **argv);
int ajul_cli_match (int argc, char **argv);
int ajul_cli_perft (int argc, char **argv);
int ajul_cli_play (int argc, char **argv);
int ajul_cli_plugins (int argc, char **argv);
int ajul_cli_plugins_ask (int argc, char **argv);
int ajul_cli_puzzle (int argc, char **argv);
int ajul_cli_replay (int argc, char **argv);
int ajul_cli_review (int argc, char **argv);
int ajul_cli_tournament (int argc, char **argv);

/* Takes the options out of a command line, and leaves the command's name and its arguments.
 * @parameters and @summary are already translated, @entries are not. FALSE after wrong usage, which
 * it has reported.
 */
gboolean ajul_cli_parse (int *argc,
                         char ***argv,
                         const char *parameters,
                         const char *summary,
                         const GOptionEntry *entries);

/* A new list of the entries of both. @second may be NULL. */
GOptionEntry *ajul_cli_join_entries (const GOptionEntry *first, const GOptionEntry *second);

/* Reads the value of @option, and leaves @number alone if @text is NULL. FALSE after wrong usage,
 * which it has reported.
 */
gboolean ajul_cli_read_number (const char *option,
                               const char *text,
                               guint64 minimum,
                               guint64 maximum,
                               guint64 *number);

/* Likewise for --wall and --factories. Either may be NULL, and leaves its part of @rule_set. */
gboolean ajul_cli_read_rule_set (const char *wall, const char *factories, RulesSet *rule_set);
const char *ajul_cli_wall_choices (void);

/* The GOptionEntry of each. */
#define AJUL_CLI_RULE_SET_ENTRIES(wall, factories)                                                 \
  {                                                                                                \
    "wall", 0, 0, G_OPTION_ARG_STRING, wall, N_ ("The wall to play on"), ajul_cli_wall_choices ()  \
  },                                                                                               \
  {                                                                                                \
    "factories", 0, 0, G_OPTION_ARG_STRING, factories, N_ ("The kind of factories"),               \
      "plain|special"                                                                              \
  }

#define AJUL_CLI_CLOCK_ENTRY(clock)                                                                \
  {                                                                                                \
    "clock", 0, 0, G_OPTION_ARG_STRING, clock, ajul_cli_clock_summary, N_ ("TIME")                 \
  }
extern const char ajul_cli_clock_summary[];

/* Print a line that is safe for a terminal on standard error, and return the matching exit status.
 */
int ajul_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
int ajul_cli_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Give the callback the address of a NULL result, and wait for that to be set to a reference. */
void ajul_cli_keep_result_cb (GObject *source, GAsyncResult *result, gpointer address);
void ajul_cli_wait (GAsyncResult *const *result);

/* Loads the record that a command was given, and reports its fault or its warnings. */
AjulRecord *ajul_cli_record_load (const char *path);

/* These print the AjulRecordWarnings of the file at @path, or its fault, on standard error. */
void ajul_cli_record_warn (const char *path, const GArray *warnings);
void ajul_cli_record_refuse (const char *path, int line, const GError *error);

G_END_DECLS
