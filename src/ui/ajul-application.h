/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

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

/* With all its add-ins, and no session yet. */
AjulWindow *ajul_application_create_window (AjulApplication *self);
gboolean ajul_application_get_players_listed (AjulApplication *self);

G_END_DECLS
