/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "players/ajul-catalogue.h"

G_BEGIN_DECLS

#define AJUL_TYPE_APPLICATION (ajul_application_get_type ())

/* What all windows share.
 *
 * Properties, read-only:
 *   tile-set        AjulTileSet: the one that the settings name; NULL for the built-in one
 *   players-listed  gboolean: the catalogue knows who is installed, though it may still try them
 */
G_DECLARE_FINAL_TYPE (AjulApplication, ajul_application, AJUL, APPLICATION, AdwApplication)

AjulApplication *ajul_application_new (GSettings *settings, gboolean standalone);

GSettings *ajul_application_get_settings (AjulApplication *self);
AjulCatalogue *ajul_application_get_catalogue (AjulApplication *self);
gboolean ajul_application_get_players_listed (AjulApplication *self);

G_END_DECLS
