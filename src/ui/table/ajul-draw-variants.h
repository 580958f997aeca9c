/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/preview.h"
#include "ui/table/ajul-canvas.h"

G_BEGIN_DECLS

/* What the overlay adds for the special factories and the printed places of a crystal wall. */

/* They lie beneath the tiles. The shield that @preview would win is a ghost. */
void ajul_draw_discs (const AjulCanvas *canvas, const ScenePreview *preview);

/* Crosses out the places that are spoilt and, as an aid, warns of those that a choice would spoil.
 */
void ajul_draw_spoilt_places (const AjulCanvas *canvas, const ScenePreview *preview);

G_END_DECLS
