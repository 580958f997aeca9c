/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "session/ajul-setup.h"

G_BEGIN_DECLS

#define AJUL_TYPE_GAME_FORM (ajul_game_form_get_type ())

/* A scrolling page on which to choose the seats, the wall, who starts, a clock and a seed. It opens
 * with the last choice, which is kept apart for games with and without guests.
 *
 * Properties, read-only:
 *   valid  gboolean: a game can start with these choices; @with_guests needs at least one guest
 */
G_DECLARE_FINAL_TYPE (AjulGameForm, ajul_game_form, AJUL, GAME_FORM, AdwPreferencesPage)

GtkWidget *ajul_game_form_new (AjulCatalogue *catalogue, GSettings *settings, gboolean with_guests);

/* The choices as they stand, valid or not. */
AjulSetup *ajul_game_form_dup_setup (AjulGameForm *self);

/* Takes over the players and the names of @setup. */
void ajul_game_form_set_seats (AjulGameForm *self, const AjulSetup *setup);

/* Remembers the choices, which must be valid, and makes the record of the new game.
 * Guests are humans with no name in it; @guests, if not NULL, gets a bit for each of their seats.
 */
AjulRecord *ajul_game_form_submit (AjulGameForm *self, guint *guests);

G_END_DECLS
