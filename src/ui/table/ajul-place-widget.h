/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-stage.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PLACE_WIDGET (ajul_place_widget_get_type ())

/* One place of the scene as a widget: a part of the table, or the anchor of a location. It draws
 * what lies under the tiles, takes the focus, and is what a screen reader sees.
 * AjulPlaces allocates and removes its children.
 * Chosen by assistive technology, it activates "table.choose" with its place.
 */
G_DECLARE_FINAL_TYPE (AjulPlaceWidget, ajul_place_widget, AJUL, PLACE_WIDGET, GtkWidget)

/* @stage must last for as long as the widget has a parent. */
GtkWidget *ajul_place_widget_new (AjulStage *stage, ScenePlace place);

ScenePlace ajul_place_widget_get_place (AjulPlaceWidget *self);

/* Brings the name and the picture up to date with the stage. */
void ajul_place_widget_refresh (AjulPlaceWidget *self);

G_END_DECLS
