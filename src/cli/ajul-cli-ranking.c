/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli-ranking.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ajul-text.h"
#include "cli/console/console-text.h"
#include "players/tournament/ajul-ranking.h"

enum {
  NAME_COLUMN = 1,
  MAX_NAME_WIDTH = 24,
  /* With more columns than this, the cross table has one digit for each. */
  MAX_PERCENT_COLUMNS = 16,
  DIGITS_IN_GROUP = 10,
  DIGITS_IN_BLOCK = 4 * DIGITS_IN_GROUP,
  PERCENT_WIDTH = 3,
};

/* A table is an array of its cells, row after row. */
static GPtrArray *
table_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

G_GNUC_PRINTF (2, 3)
static void
add_cell (GPtrArray *table, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (table, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
print_table (const GPtrArray *table, guint n_columns, int gap)
{
  g_autofree int *widths = g_new0 (int, n_columns);
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < table->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], console_text_width (table->pdata[i]));

  for (guint i = 0; i < table->len; i++) {
    guint column = i % n_columns;
    int room = widths[column] - console_text_width (table->pdata[i]);

    g_string_append_printf (line, "%*s%s%*s", column == NAME_COLUMN ? 0 : room, "",
                            (const char *) table->pdata[i],
                            gap + (column == NAME_COLUMN ? room : 0), "");
    if (column == n_columns - 1) {
      g_print ("%s\n", g_strchomp (line->str));
      g_string_truncate (line, 0);
    }
  }
}

static void
print_paragraph (const char *text)
{
  g_print ("\n");
  console_print_wrapped (text);
}

/* Without UTF-8, g_print() would spell a letter with several, and so move the columns. */
static char *
fit_name (const char *name)
{
  g_autofree char *plain = g_get_charset (NULL) ? g_strdup (name) : g_str_to_ascii (name, "C");
  g_autofree char *isolated = ajul_text_isolate (plain, 0);

  return console_text_fit (isolated, MAX_NAME_WIDTH);
}

static const AjulRank *
start_row (GPtrArray *table, const GArray *ranking, guint index)
{
  const AjulRank *rank = &g_array_index (ranking, AjulRank, index);

  add_cell (table, "%u", index + 1);
  g_ptr_array_add (table, fit_name (rank->entrant->name));

  return rank;
}

/* Starts a table with the heads of what start_row() adds, and then @heads. */
static GPtrArray *
start_table (const char *const *heads)
{
  GPtrArray *table = table_new ();

  add_cell (table, "#");
  add_cell (table, "%s", C_("ranking", "Player"));
  for (; heads != NULL && *heads != NULL; heads++)
    add_cell (table, "%s", *heads);

  return table;
}

static void
print_ranking (const GArray *ranking)
{
  g_autoptr (GPtrArray) table = start_table ((const char *[]){
    C_("ranking", "Elo"),
        /* xgettext:no-c-format */
        C_("ranking", "95% interval"),
            C_("ranking", "Score"),
                C_("ranking", "Wins"), C_("ranking", "Draws"), C_("ranking", "Losses"), NULL });
  guint n_columns = table->len;

  for (guint i = 0; i < ranking->len; i++) {
    const AjulRank *rank = start_row (table, ranking, i);

    if (rank->games > 0) {
      add_cell (table, "%+ld", lround (rank->elo.value));
      /* Translators: the two ends of an interval. */
      add_cell (table, _("%1$+5ld to %2$+5ld"), lround (rank->elo.low), lround (rank->elo.high));
      /* Translators: a percentage. */
      add_cell (table, _("%.1f%%"), 100 * rank->share);
    }
    while (table->len % n_columns < n_columns - 3)
      add_cell (table, "-");
    add_cell (table, "%u", rank->wins);
    add_cell (table, "%u", rank->draws);
    add_cell (table, "%u", rank->losses);
  }

  g_print ("\n");
  print_table (table, n_columns, 2);
}

static void
print_conduct (const GArray *ranking)
{
  g_autoptr (GPtrArray) table = start_table (
    (const char *[]){ C_("ranking", "Faults"),
                          /* Translators: moves that took longer than they were allowed. */
                          C_("ranking", "Overruns"),
                              /* Translators: the time for a move, in milliseconds. */
                              C_("ranking", "Mean ms"),
                                  /* Translators: the time for a move, in milliseconds. */
                                  C_("ranking", "Longest ms"), NULL });
  guint n_columns = table->len;

  for (guint i = 0; i < ranking->len; i++) {
    const AjulRank *rank = start_row (table, ranking, i);
    const AjulMatchUsage *usage = &rank->usage;

    add_cell (table, "%u", rank->faults);
    add_cell (table, "%" G_GINT64_FORMAT, usage->overruns);
    add_cell (table, "%.1f",
              (double) usage->total_us / (double) MAX (usage->moves, 1) / G_TIME_SPAN_MILLISECOND);
    add_cell (table, "%.1f", (double) usage->longest_us / G_TIME_SPAN_MILLISECOND);
  }

  print_paragraph (_("Faults, and the time for a move:"));
  print_table (table, n_columns, 2);
}

/* With the columns of the ranks from @first, up to but not including @end. */
static void
print_percents (const GArray *ranking, guint first, guint end)
{
  g_autoptr (GPtrArray) table = start_table (NULL);
  guint n_columns = table->len + end - first;

  for (guint column = first; column < end; column++)
    add_cell (table, "%*u", PERCENT_WIDTH, column + 1);

  for (guint i = 0; i < ranking->len; i++) {
    const AjulRank *rank = start_row (table, ranking, i);

    for (guint column = first; column < end; column++) {
      if (isnan (rank->against[column]))
        add_cell (table, ".");
      else
        add_cell (table, "%ld", lround (100 * rank->against[column]));
    }
  }

  print_paragraph (_("The score of each row against each column, in percent:"));
  print_table (table, n_columns, 1);
}

static char *
write_digits (const AjulRank *rank, guint first, guint end)
{
  GString *digits = g_string_new (NULL);

  for (guint column = first; column < first + DIGITS_IN_GROUP; column++) {
    if (column >= end)
      g_string_append_c (digits, ' ');
    else if (isnan (rank->against[column]))
      g_string_append_c (digits, '.');
    else
      g_string_append_c (digits, "0123456789*"[lround (10 * rank->against[column])]);
  }

  return g_string_free (digits, FALSE);
}

static void
print_digits (const GArray *ranking, guint first, guint end)
{
  g_autoptr (GPtrArray) table = start_table (NULL);
  guint n_columns;

  for (guint group = first; group < end; group += DIGITS_IN_GROUP)
    add_cell (table, "%-*u", DIGITS_IN_GROUP, group + 1);
  n_columns = table->len;

  for (guint i = 0; i < ranking->len; i++) {
    const AjulRank *rank = start_row (table, ranking, i);

    for (guint group = first; group < end; group += DIGITS_IN_GROUP)
      g_ptr_array_add (table, write_digits (rank, group, end));
  }

  print_paragraph (_("The score of each row against each column, in tenths; * is ten:"));
  print_table (table, n_columns, 1);
}

static void
print_cross_table (const AjulTournament *tournament, const GArray *ranking)
{
  if (tournament->kind == AJUL_GAUNTLET) {
    for (guint i = 0; i < ranking->len; i++) {
      if (g_array_index (ranking, AjulRank, i).number == 0)
        print_percents (ranking, i, i + 1);
    }
  } else if (ranking->len <= MAX_PERCENT_COLUMNS) {
    print_percents (ranking, 0, ranking->len);
  } else {
    for (guint first = 0; first < ranking->len; first += DIGITS_IN_BLOCK)
      print_digits (ranking, first, MIN (first + DIGITS_IN_BLOCK, ranking->len));
  }
}

/* Spells out the players that the tables' names do not tell. */
static void
print_key (const GArray *ranking)
{
  gboolean has_begun = FALSE;

  for (guint i = 0; i < ranking->len; i++) {
    const AjulEntrant *entrant = g_array_index (ranking, AjulRank, i).entrant;
    g_autofree char *player = ajul_text_isolate (entrant->player, 0);

    if (!ajul_entrant_is_command (entrant) && strstr (entrant->player, entrant->name) != NULL
        && console_text_width (entrant->name) <= MAX_NAME_WIDTH)
      continue;

    g_print ("%s#%u: %s\n", has_begun ? "" : "\n", i + 1, player);
    has_begun = TRUE;
  }
}

char *
ajul_cli_ranking_describe_absence (const AjulEntrant *entrant)
{
  g_autofree char *name = ajul_text_isolate (entrant->name, 0);
  /* Translators: %1$s is a player, and %2$s says why it cannot play. */
  g_autofree char *text = g_strdup_printf (_("%1$s is left out. %2$s"), name, entrant->reason);

  return ajul_text_sanitize (text, 0);
}

void
ajul_cli_ranking_print_text (const AjulTournament *tournament)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, tournament->terms.seed);
  g_autoptr (GArray) ranking = ajul_ranking_new (tournament);

  g_print (_("Games: %1$u of %2$u. Pairings: %3$u. Seed: %4$s."),
              ajul_tournament_count_played (tournament), ajul_tournament_count_planned (tournament),
              tournament->matches->len, seed);
  g_print ("\n");

  print_ranking (ranking);
  print_cross_table (tournament, ranking);
  print_conduct (ranking);
  print_key (ranking);

  for (guint i = 0; i < tournament->entrants->len; i++) {
    const AjulEntrant *entrant = tournament->entrants->pdata[i];
    g_autofree char *absence =
      entrant->absence != AJUL_PRESENT ? ajul_cli_ranking_describe_absence (entrant) : NULL;

    if (absence != NULL)
      print_paragraph (absence);
  }
}
