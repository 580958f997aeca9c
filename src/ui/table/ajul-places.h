/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-stage.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PLACES (ajul_places_get_type ())

/* The children of a table view: a widget for each place of its stage, and the overlay above them.
 *
 * Signals:
 *   refreshed ()  the widgets match the stage, but those of tiles that have gone are still there
 */
G_DECLARE_FINAL_TYPE (AjulPlaces, ajul_places, AJUL, PLACES, GObject)

AjulPlaces *ajul_places_new (GtkWidget *view, AjulStage *stage);

/* Makes new widgets for the stage's position and extent. They have no names until a refresh. */
void ajul_places_build (AjulPlaces *self);
void ajul_places_clear (AjulPlaces *self);
gboolean ajul_places_are_built (AjulPlaces *self);

/* NULL for a place that is not shown. */
GtkWidget *ajul_places_get_widget (AjulPlaces *self, ScenePlace place);
void ajul_places_allocate (AjulPlaces *self, int width, int height);

/* The ancestor of the view whose size decides the arrangement; see SceneLayoutRequest. */
void ajul_places_set_room (AjulPlaces *self, GtkWidget *room);

/* After a change of the stage: brings the layout, widgets and names up to date, and redraws. */
void ajul_places_refresh (AjulPlaces *self);

/* After a change to the state or the time of @seat alone. */
void ajul_places_refresh_header (AjulPlaces *self, int seat);

/* After a change that only moves tiles or marks. */
void ajul_places_redraw (AjulPlaces *self);

/* Paints everything again, as the style, the scale, the font or the tile set now is. */
void ajul_places_restyle (AjulPlaces *self);

G_END_DECLS
