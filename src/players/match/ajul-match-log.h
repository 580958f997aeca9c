/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-game.h"

G_BEGIN_DECLS

/* Follows a match: shows its progress and its faults on standard error, and saves its records. */
typedef struct _AjulMatchLog AjulMatchLog;

/* @records is a folder, which is made here, or NULL. */
AjulMatchLog *ajul_match_log_new (guint n_games, const char *records, GError **error);

/* It takes the progress bar off the terminal. */
void ajul_match_log_free (AjulMatchLog *self);

/* An AjulMatchObserver, with the log as its data. */
gboolean ajul_match_log_observe (const AjulMatch *match,
                                 const AjulPlayedGame *played,
                                 gpointer data,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulMatchLog, ajul_match_log_free)

G_END_DECLS
