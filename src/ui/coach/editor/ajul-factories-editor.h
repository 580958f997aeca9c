/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/ajul-draft.h"

G_BEGIN_DECLS

#define AJUL_TYPE_FACTORIES_EDITOR (ajul_factories_editor_get_type ())

/* The tiles and the disc of each factory. Typing runs on from one factory into the next, and a
 * space after a letter ends one early.
 *
 * Signals:
 *   edited ()
 */
G_DECLARE_FINAL_TYPE (AjulFactoriesEditor, ajul_factories_editor, AJUL, FACTORIES_EDITOR, AdwBin)

/* See ajul_tile_grid_new() for @brush. One @for_deal has only what comes from the bag: no place for
 * what a magnet draws, and no disc that has been used.
 */
AjulFactoriesEditor *ajul_factories_editor_new (const int *brush, gboolean for_deal);

void ajul_factories_editor_load (AjulFactoriesEditor *self, const AjulDraft *draft);
void ajul_factories_editor_read (AjulFactoriesEditor *self, AjulDraft *draft);

/* Shows the places that @draft has. @faults has a bit for each source that is impossible. */
void ajul_factories_editor_update (AjulFactoriesEditor *self, const AjulDraft *draft, guint faults);

/* Puts a tile in the first empty place, if there is one. */
void ajul_factories_editor_append (AjulFactoriesEditor *self, int colour);

G_END_DECLS
