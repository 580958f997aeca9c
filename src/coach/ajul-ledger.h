/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "players/ajul-level.h"
#include "rules/sets.h"

G_BEGIN_DECLS

enum { AJUL_FIRST_RATING = 1000 };

typedef enum {
  AJUL_OUTCOME_OPEN, /* begun, and not finished yet */
  AJUL_OUTCOME_WON,
  AJUL_OUTCOME_SHARED,
  AJUL_OUTCOME_LOST,
  AJUL_OUTCOME_ABANDONED, /* counts as lost to every other seat */
  AJUL_N_OUTCOMES,
} AjulOutcome;

typedef struct {
  guint64 seed; /* of its record, by which it is known */
  gint64 time;  /* when it began, in seconds since 1970 */
  int level;
  int n_seats;
  RulesSet rule_set;
  AjulOutcome outcome;
  double score; /* the share of the other seats that the person beat, with a tie as half */
  int before;   /* the person's rating */
  int after;
} AjulRatedGame;

/* A ledger is a GArray of AjulRatedGame, oldest first. Only the last can be open. */

/* How a rated game stands. Entering it again changes nothing. */
typedef struct {
  AjulRatedGame game; /* without `before` and `after` */
  /* FALSE for a game that was met in mid-play, which may be anybody's: it counts only if the
   * ledger has it open.
   */
  gboolean may_begin;
} AjulLedgerEntry;

/* The share of its games that @rating is to win against @opponent. */
double ajul_elo_expect (int rating, int opponent);

GArray *ajul_ledger_new (void);
int ajul_ledger_get_rating (const GArray *games);

/* The rating of a newcomer whose first game is against @level. */
int ajul_ledger_get_start (int level);

/* NULL if no game is open. */
AjulRatedGame *ajul_ledger_get_open_game (const GArray *games);

/* Whether it changed @games. The entry's game is then the last. */
gboolean ajul_ledger_enter (GArray *games, const AjulLedgerEntry *entry);

/* The files, one for each profile, are for the disk queue. */

/* Keeps other processes out until the descriptor, which may be -1, is closed. */
int ajul_ledger_lock (void);

/* Appends the stored games. A damaged file is set aside, and counts as none. FALSE if the file is
 * still there unread, and so must not be replaced. @problem is set in both cases.
 */
gboolean ajul_ledger_load (int user, GArray *games, char **problem);

gboolean ajul_ledger_save (int user, const GArray *games, char **problem);

G_END_DECLS
