/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "players/ajul-catalogue.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PLAYERS_PAGE (ajul_players_page_get_type ())

/* The computer players, to switch on and off and to install. It belongs in an AdwPreferencesWindow.
 */
G_DECLARE_FINAL_TYPE (AjulPlayersPage, ajul_players_page, AJUL, PLAYERS_PAGE, AdwPreferencesPage)

AdwPreferencesPage *ajul_players_page_new (AjulCatalogue *catalogue);

G_END_DECLS
