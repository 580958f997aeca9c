/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-run.h"
#include "players/tournament/ajul-tournament.h"

G_BEGIN_DECLS

/* Keeps each deal of a tournament as it is counted, so that a later run can go on from there.
 *
 * The file has a line of JSON with the terms, and then one for each deal. A deal names its pairing
 * by a checksum of the ids and the code of its entrants. So the lines of an entrant that has
 * changed or left are passed over, as are those that are torn, and their deals are played again.
 */
typedef struct _AjulJournal AjulJournal;

/* Locks the file, and gives @tournament, which is drawn, the deals that it holds. With @afresh it
 * forgets them instead. A file that is no journal is refused, and so is one of other terms.
 */
AjulJournal *ajul_journal_open (const char *path,
                                AjulTournament *tournament,
                                const AjulMatchPlan *plan,
                                gboolean afresh,
                                GError **error);
void ajul_journal_free (AjulJournal *self);

/* Where a tournament is kept if no file is named: a place of its own for these terms, @words and
 * working directory. The folder is made here.
 */
char *ajul_journal_find_path (const AjulTournament *tournament,
                              const AjulMatchPlan *plan,
                              const char *const *words);

/* The records of one deal, which have yet to reach their files. */
typedef struct {
  guint pairing;
  guint deal;
  GStrv texts; /* NULL if there are none */
} AjulUnsavedRecords;

/* Adds a deal of the @pairing-th match. Any @texts of its records are held until
 * ajul_journal_settle(), so that a kill can neither lose them nor have the deal played twice.
 */
gboolean ajul_journal_add (AjulJournal *self,
                           guint pairing,
                           AjulPlayedGame *const *games,
                           GStrv texts,
                           GError **error);

/* Those that the last run left, to be saved before anything is added. */
const AjulUnsavedRecords *ajul_journal_get_unsaved (AjulJournal *self);
gboolean ajul_journal_settle (AjulJournal *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulJournal, ajul_journal_free)

G_END_DECLS
