/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/ajul-draft.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SOURCES_EDITOR (ajul_sources_editor_get_type ())

/* The factories, the centre, the lid and the bag in the set-up dialog.
 *
 * Signals:
 *   edited ()
 */
G_DECLARE_FINAL_TYPE (AjulSourcesEditor, ajul_sources_editor, AJUL, SOURCES_EDITOR, AdwBin)

/* See ajul_tile_grid_new() for @brush. */
AjulSourcesEditor *ajul_sources_editor_new (const int *brush);

void ajul_sources_editor_load (AjulSourcesEditor *self, const AjulDraft *draft);
void ajul_sources_editor_read (AjulSourcesEditor *self, AjulDraft *draft);

/* Shows the factories and the bag of @draft. @faults has a bit for each source that is impossible.
 */
void ajul_sources_editor_update (AjulSourcesEditor *self, const AjulDraft *draft, guint faults);

G_END_DECLS
