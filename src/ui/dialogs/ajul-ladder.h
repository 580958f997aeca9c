/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/progress/ajul-progress.h"
#include "players/ajul-catalogue.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LADDER (ajul_ladder_get_type ())

/* The opponents to choose from: the levels, with the person's results in Past Games, then other
 * people and the other plugins. They are named as by ajul_setup_dup_opponent().
 *
 * Signals:
 *   chosen (const char *opponent)  by the person
 */
G_DECLARE_FINAL_TYPE (AjulLadder, ajul_ladder, AJUL, LADDER, AdwPreferencesPage)

GtkWidget *ajul_ladder_new (AjulCatalogue *catalogue, AjulProgress *progress);

/* Marks @opponent, or none for NULL, without a signal. */
void ajul_ladder_select (AjulLadder *self, const char *opponent);

G_END_DECLS
