/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/tournament/ajul-tournament.h"

G_BEGIN_DECLS

/* These print the results of a tournament: for a terminal, and for a spreadsheet. */
void ajul_cli_ranking_print_text (const AjulTournament *tournament);
void ajul_cli_ranking_print_csv (const AjulTournament *tournament);

/* One safe line that says why @entrant is absent. */
char *ajul_cli_ranking_describe_absence (const AjulEntrant *entrant);

G_END_DECLS
