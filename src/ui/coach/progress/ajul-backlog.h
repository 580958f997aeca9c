/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/progress/ajul-reviews.h"

G_BEGIN_DECLS

#define AJUL_TYPE_BACKLOG (ajul_backlog_get_type ())

/* Tells how many of a profile's games have no review, and on request reviews them, newest first.
 *
 * Signals:
 *   stopped ()  it has ended or was stopped, so the statistics may be out of date
 */
G_DECLARE_FINAL_TYPE (AjulBacklog, ajul_backlog, AJUL, BACKLOG, AdwActionRow)

GtkWidget *ajul_backlog_new (AjulProgress *progress, AjulCoach *coach, guint n_games);

G_END_DECLS
