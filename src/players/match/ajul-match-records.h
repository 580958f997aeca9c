/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-game.h"

G_BEGIN_DECLS

/* The records of a match, in a folder. */

gboolean ajul_match_records_make_folder (const char *folder, GError **error);

/* The text of each game of a deal. */
GStrv ajul_match_records_write (const AjulMatch *match, AjulPlayedGame *const *games);

/* Saves those that @folder does not have already, and replaces no file. */
gboolean ajul_match_records_save (const char *folder, guint deal, GStrv texts, GError **error);

G_END_DECLS
