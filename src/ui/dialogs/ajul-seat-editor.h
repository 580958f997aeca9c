/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "players/ajul-catalogue.h"
#include "rules/position.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SEAT_EDITOR (ajul_seat_editor_get_type ())

/* Who takes one seat: a named human, a guest, or a plugin with its options. Players are written as
 * in an AjulSetup. It follows the catalogue as that changes.
 *
 * Signals:
 *   changed ()  another player was chosen
 */
G_DECLARE_FINAL_TYPE (AjulSeatEditor, ajul_seat_editor, AJUL, SEAT_EDITOR, AdwPreferencesGroup)

GtkWidget *ajul_seat_editor_new (AjulCatalogue *catalogue, gboolean with_guest);

/* A @player that is not on offer gives way to a human. @name is that of the human. */
void ajul_seat_editor_set (AjulSeatEditor *self, const char *player, const char *name);
char *ajul_seat_editor_dup_player (AjulSeatEditor *self);
char *ajul_seat_editor_dup_name (AjulSeatEditor *self);
gboolean ajul_seat_editor_is_guest (AjulSeatEditor *self);

/* Whether the player plays this format. If not, the editor says so. */
gboolean ajul_seat_editor_check (AjulSeatEditor *self, int n_seats, RulesSet rule_set);

G_END_DECLS
