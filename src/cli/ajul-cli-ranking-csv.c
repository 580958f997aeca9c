/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <stdio.h>

#include "base/ajul-text.h"
#include "cli/ajul-cli-ranking.h"
#include "players/tournament/ajul-ranking.h"

/* It is UTF-8 in every locale. Its numbers are whole, as spreadsheets differ on the decimal sign.
 */

static const char *const number_columns[] = {
  "elo",    "elo_low", "elo_high", "score_percent", "games",   "wins",       "draws",
  "losses", "faults",  "overruns", "moves",         "mean_us", "longest_us",
};

static gboolean
is_formula (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return *text != '\0' && strchr ("=+-@", *text) != NULL;
}

static void
put_text (const char *text)
{
  g_autofree char *safe = ajul_text_sanitize (text, 0);
  g_autoptr (GString) cell = g_string_new (safe);

  g_string_replace (cell, "\"", "\"\"", 0);
  printf (",\"%s%s\"", is_formula (safe) ? "'" : "", cell->str);
}

static void
put_number (double number)
{
  putchar (',');
  /* Adding 0 turns -0 into 0. */
  if (isfinite (number))
    printf ("%.0f", round (number) + 0.0);
}

static void
put_header (const GArray *ranking)
{
  fputs ("rank,name,player", stdout);
  for (gsize i = 0; i < G_N_ELEMENTS (number_columns); i++)
    printf (",%s", number_columns[i]);
  fputs (",absent", stdout);

  for (guint i = 0; i < ranking->len; i++) {
    g_autofree char *title =
      g_strconcat ("vs ", g_array_index (ranking, AjulRank, i).entrant->name, NULL);

    put_text (title);
  }
  putchar ('\n');
}

static void
put_numbers (const AjulRank *rank)
{
  const AjulMatchUsage *usage = &rank->usage;
  const double numbers[] = {
    rank->elo.value,
    rank->elo.low,
    rank->elo.high,
    100 * rank->share,
    rank->games,
    rank->wins,
    rank->draws,
    rank->losses,
    rank->faults,
    (double) usage->overruns,
    (double) usage->moves,
    (double) usage->total_us / (double) MAX (usage->moves, 1),
    (double) usage->longest_us,
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (numbers) == G_N_ELEMENTS (number_columns));
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    put_number (numbers[i]);
}

/* All but the first cell. @rank is NULL for an entrant that is absent. */
static void
put_row (const AjulEntrant *entrant, const AjulRank *rank, guint n_ranked)
{
  put_text (entrant->name);
  put_text (entrant->player);

  if (rank != NULL)
    put_numbers (rank);
  for (gsize i = 0; rank == NULL && i < G_N_ELEMENTS (number_columns); i++)
    put_number (NAN);

  printf (",%s", rank == NULL ? ajul_absence_get_name (entrant->absence) : "");
  for (guint i = 0; i < n_ranked; i++)
    put_number (rank != NULL ? 100 * rank->against[i] : NAN);
  putchar ('\n');
}

void
ajul_cli_ranking_print_csv (const AjulTournament *tournament)
{
  g_autoptr (GArray) ranking = ajul_ranking_new (tournament);

  put_header (ranking);
  for (guint i = 0; i < ranking->len; i++) {
    const AjulRank *rank = &g_array_index (ranking, AjulRank, i);

    printf ("%u", i + 1);
    put_row (rank->entrant, rank, ranking->len);
  }

  for (guint i = 0; i < tournament->entrants->len; i++) {
    const AjulEntrant *entrant = tournament->entrants->pdata[i];

    if (entrant->absence != AJUL_PRESENT)
      put_row (entrant, NULL, ranking->len);
  }
}
