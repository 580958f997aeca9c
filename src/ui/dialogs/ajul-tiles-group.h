/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define AJUL_TYPE_TILES_GROUP (ajul_tiles_group_get_type ())

/* The tile sets, each with a preview, to choose among and to import. */
G_DECLARE_FINAL_TYPE (AjulTilesGroup, ajul_tiles_group, AJUL, TILES_GROUP, AdwPreferencesGroup)

AdwPreferencesGroup *ajul_tiles_group_new (GSettings *settings);

G_END_DECLS
