/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/ajul-rating.h"
#include "coach/progress/ajul-statistics.h"

G_BEGIN_DECLS

/* The parts of Statistics, each an AdwPreferencesGroup, or NULL if it has nothing to show. Their
 * buttons use the action "statistics.leave", whose parameter is a detailed action of the window.
 */

GtkWidget *ajul_statistics_group_rating (AjulRating *rating);
GtkWidget *ajul_statistics_group_mistakes (const AjulStatistics *statistics);
GtkWidget *ajul_statistics_group_trend (const AjulStatistics *statistics, AjulTrend trend);
GtkWidget *ajul_statistics_group_levels (const AjulStatistics *statistics);
GtkWidget *ajul_statistics_group_others (const AjulStatistics *statistics);
GtkWidget *ajul_statistics_group_puzzles (const AjulStatistics *statistics);

G_END_DECLS
