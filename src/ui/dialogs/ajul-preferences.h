/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "players/ajul-catalogue.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PREFERENCES (ajul_preferences_get_type ())

G_DECLARE_FINAL_TYPE (AjulPreferences, ajul_preferences, AJUL, PREFERENCES, AdwPreferencesWindow)

void ajul_preferences_present (GtkWindow *parent, GSettings *settings, AjulCatalogue *catalogue);

G_END_DECLS
