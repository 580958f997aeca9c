/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CHOICE_ROW (ajul_choice_row_get_type ())

/* A move, with a figure that judges it. */
G_DECLARE_FINAL_TYPE (AjulChoiceRow, ajul_choice_row, AJUL, CHOICE_ROW, GtkListBoxRow)

GtkWidget *ajul_choice_row_new (void);

/* Shows the legal @move. @record gives the names. */
void ajul_choice_row_set_move (AjulChoiceRow *self,
                               const RulesPosition *position,
                               RulesMove move,
                               const AjulRecord *record);
RulesMove ajul_choice_row_get_move (AjulChoiceRow *self);

/* Call it after the move is set. @style is a style class or NULL, and a screen reader says @meaning
 * in place of @figure.
 */
void ajul_choice_row_set_figure (AjulChoiceRow *self,
                                 const char *figure,
                                 const char *style,
                                 const char *meaning);

/* A dim line below the move. */
void ajul_choice_row_set_detail (AjulChoiceRow *self, const char *detail);

G_END_DECLS
