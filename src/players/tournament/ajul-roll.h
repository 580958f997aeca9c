/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/tournament/ajul-tournament.h"

G_BEGIN_DECLS

/* Who takes part in a tournament. Both use the disk, and block. */

/* Enters the player @word, or all in the folder of plugins that it names. */
void ajul_roll_enter (AjulTournament *tournament, const char *word);

/* Unpacks and loads each entrant once, to learn its name and whether it can play, and tells them
 * apart. */
void ajul_roll_call (AjulTournament *tournament, guint n_jobs, GCancellable *cancellable);

G_END_DECLS
