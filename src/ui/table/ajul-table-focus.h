/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-places.h"

/* The keyboard focus, which is GTK's own, on the widgets of the places.
 *
 * Orca breaks off what it is saying when the focus moves or the focused widget is renamed, except
 * when the focus goes from a named widget to one inside it. So between a person's turns the focus
 * rests on the view itself, whose name never changes, and it comes back to the tiles from there.
 */
typedef struct _AjulTableFocus AjulTableFocus;

AjulTableFocus *ajul_table_focus_new (GtkWidget *view, AjulStage *stage, AjulPlaces *places);
void ajul_table_focus_free (AjulTableFocus *self);

/* The place that has the focus, or SCENE_NOWHERE. */
ScenePlace ajul_table_focus_get (AjulTableFocus *self);

/* Puts the focus where the next step of a move is made. It rests unless it is awake in the turn of
 * a person here.
 */
gboolean ajul_table_focus_start (AjulTableFocus *self, ScenePlace near);

/* Keeps the focus at @place, but gives GTK's to the view itself until it is woken. */
gboolean ajul_table_focus_rest (AjulTableFocus *self, ScenePlace place);
void ajul_table_focus_wake (AjulTableFocus *self);
gboolean ajul_table_focus_move (AjulTableFocus *self, GtkDirectionType direction);

/* The turn came to a person here, or left. */
void ajul_table_focus_follow_turn (AjulTableFocus *self);

/* The focus has a ring only while the keyboard is in use. */
void ajul_table_focus_set_keyboard (AjulTableFocus *self, gboolean uses_keyboard);
void ajul_table_focus_show (AjulTableFocus *self);
