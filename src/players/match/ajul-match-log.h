/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-game.h"

G_BEGIN_DECLS

/* Follows a match or a tournament: shows its progress and its faults on standard error. */
typedef struct _AjulMatchLog AjulMatchLog;

/* @n_earlier games were played before the @n_games that are to come. With @keeps_score, the bar has
 * the wins, draws and losses of the first player.
 */
AjulMatchLog *ajul_match_log_new (guint n_earlier, guint n_games, gboolean keeps_score);

/* It takes the progress bar off the terminal. */
void ajul_match_log_free (AjulMatchLog *self);

void
ajul_match_log_add_deal (AjulMatchLog *self, const AjulMatch *match, AjulPlayedGame *const *games);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulMatchLog, ajul_match_log_free)

G_END_DECLS
