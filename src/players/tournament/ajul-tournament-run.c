/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-tournament-run.h"

#include "players/match/ajul-match-log.h"
#include "players/match/ajul-match-records.h"

typedef struct {
  AjulTournament *tournament;
  AjulJournal *journal;
  const char *records;
  AjulMatchLog *log;
} Run;

static gboolean
save_records (const Run *run, const AjulUnsavedRecords *unsaved, GError **error)
{
  g_autoptr (GString) folder = g_string_new (run->records);

  if (unsaved->texts == NULL)
    return TRUE;

  for (int player = 0; player < run->tournament->n_seats; player++)
    g_string_append_printf (
      folder, "%s%s", player == 0 ? G_DIR_SEPARATOR_S : "-vs-",
      ajul_tournament_get_entrant (run->tournament, unsaved->pairing, player)->slug);

  return (run->records == NULL
          || ajul_match_records_save (folder->str, unsaved->deal, unsaved->texts, error))
         && (run->journal == NULL || ajul_journal_settle (run->journal, error));
}

static gboolean
observe (guint pairing, AjulPlayedGame *const *games, gpointer data, GError **error)
{
  const Run *run = data;
  const AjulMatch *match = run->tournament->matches->pdata[pairing];
  g_auto (GStrv) texts = run->records != NULL ? ajul_match_records_write (match, games) : NULL;

  ajul_match_log_add_deal (run->log, match, games);

  return (run->journal == NULL || ajul_journal_add (run->journal, pairing, games, texts, error))
         && save_records (run, &(AjulUnsavedRecords){ pairing, games[0]->game.deal, texts }, error);
}

gboolean
ajul_tournament_run (AjulTournament *tournament,
                     const AjulMatchPlan *plan,
                     AjulJournal *journal,
                     const char *records,
                     GCancellable *cancellable,
                     GError **error)
{
  Run run = { tournament, journal, records };
  AjulMatchPlan own_plan = *plan;
  g_autoptr (AjulMatchLog) log = NULL;

  if ((records != NULL && !ajul_match_records_make_folder (records, error))
      || (journal != NULL && !save_records (&run, ajul_journal_get_unsaved (journal), error)))
    return FALSE;

  run.log = log =
    ajul_match_log_new (ajul_tournament_count_played (tournament),
                        ajul_match_plan_count_games (plan, tournament->matches), FALSE);
  own_plan.forgiving = TRUE;
  own_plan.observer = observe;
  own_plan.observer_data = &run;

  return ajul_match_run (tournament->matches, &own_plan, cancellable, error);
}
