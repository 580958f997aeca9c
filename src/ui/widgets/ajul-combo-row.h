/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Keeps a long subtitle from squeezing the value of @row, whose model is a GtkStringList. */
void ajul_combo_row_protect_value (AdwComboRow *row);

/* Has @drop_down, whose model is a GtkStringList, cut its value short where there is no room. */
void ajul_drop_down_let_shrink (GtkDropDown *drop_down);

/* Binds the selection of @row to @key, whose choices it has in the order of the schema. */
void ajul_combo_row_bind_setting (AdwComboRow *row, GSettings *settings, const char *key);

/* Offers the seats of @record that have their bit in @seats, each with its shape. */
void ajul_combo_row_offer_seats (AdwComboRow *row, const AjulRecord *record, guint seats);

/* For a factory that makes a new @child whenever it binds an @item. */
void ajul_combo_row_show_choice (GtkListItem *item, GtkWidget *child);

G_END_DECLS
