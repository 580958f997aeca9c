/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/tournament/ajul-elo.h"

G_BEGIN_DECLS

/* An entrant's line in the ranking. A share is that of the opponents whom it finished ahead of, a
 * tie counting half, and NaN where there was none.
 */
typedef struct {
  const AjulEntrant *entrant;
  guint number; /* among the entrants */
  AjulEstimate elo;
  guint games;
  guint wins;
  guint draws; /* shared wins */
  guint losses;
  guint faults;
  AjulMatchUsage usage;
  double share;
  double *against; /* a share for each line of the ranking */
} AjulRank;

/* An array of AjulRank for the entrants that are present, best first. @tournament must outlive it.
 */
GArray *ajul_ranking_new (const AjulTournament *tournament);

G_END_DECLS
