/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PLAYER_INFO (ajul_player_info_get_type ())

/* An installed plugin, as an item of the AjulCatalogue. It stays the same object across scans.
 *
 * Properties, which notify; the strings are translated and sanitized, but not escaped for markup:
 *   name         string
 *   description  string: may be empty
 *   error        string: why it cannot be loaded, or NULL
 *   enabled      gboolean, writable: the switch, which is saved at once and holds for ajul-cli too
 *   usable       gboolean: it is enabled and has been loaded without error, so that its options
 *                are known, and whether it is an AjulAnalyst
 */
G_DECLARE_FINAL_TYPE (AjulPlayerInfo, ajul_player_info, AJUL, PLAYER_INFO, GObject)

/* As of the last scan. */
const AjulManifest *ajul_player_info_get_manifest (AjulPlayerInfo *self);

const char *ajul_player_info_get_id (AjulPlayerInfo *self);
const char *ajul_player_info_get_name (AjulPlayerInfo *self);
const char *ajul_player_info_get_description (AjulPlayerInfo *self);
const char *ajul_player_info_get_error (AjulPlayerInfo *self);
gboolean ajul_player_info_get_enabled (AjulPlayerInfo *self);
void ajul_player_info_set_enabled (AjulPlayerInfo *self, gboolean enabled);
gboolean ajul_player_info_get_analyst (AjulPlayerInfo *self);
gboolean ajul_player_info_get_usable (AjulPlayerInfo *self);

/* Until an engine has been loaded, it is given the benefit of the doubt. */
AjulFormats ajul_player_info_get_formats (AjulPlayerInfo *self);
gboolean ajul_player_info_supports (AjulPlayerInfo *self, int n_seats, RulesSet rule_set);

/* An array of AjulOption, empty unless the player is usable. A scan may replace it: take a
 * reference to keep it.
 */
GPtrArray *ajul_player_info_get_options (AjulPlayerInfo *self);

G_END_DECLS
