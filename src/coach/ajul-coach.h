/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/ajul-work.h"
#include "coach/why/ajul-line.h"
#include "players/ajul-players.h"

G_BEGIN_DECLS

#define AJUL_DEFAULT_COACH "master"

#define AJUL_TYPE_COACH (ajul_coach_get_type ())

/* The analyst behind hints, analysis and reviews. It is loaded on a worker thread when it is first
 * needed, so a missing or broken plugin is an error of that request, with a message fit to show.
 * Any number of requests may run at once.
 */
G_DECLARE_FINAL_TYPE (AjulCoach, ajul_coach, AJUL, COACH, GObject)

/* Makes a new analyst, on any thread. @solo asks for one that thinks on a single thread. */
typedef AjulAnalyst *(*AjulCoachLoader) (gboolean solo,
                                         gpointer data,
                                         GCancellable *cancellable,
                                         GError **error);

/* @spec is any PLAYER that implements AjulAnalyst. This neither blocks nor fails. */
AjulCoach *ajul_coach_new (const char *spec, AjulSpecOrigin origin);

/* For analysts that are no plugins. @data must outlive the coach. */
AjulCoach *ajul_coach_new_with_loader (AjulCoachLoader loader, gpointer data);

/* Empty for one with a loader. */
const char *ajul_coach_get_spec (AjulCoach *self);

AjulLine ajul_line_of_analysis (const AjulAnalysis *analysis, guint rank);

G_END_DECLS
