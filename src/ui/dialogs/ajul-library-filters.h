/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/progress/ajul-library.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LIBRARY_FILTERS (ajul_library_filters_get_type ())

/* The search entry of Past Games, with the filters behind a button. Typing anywhere in its window
 * goes to the entry.
 *
 * Signals:
 *   changed ()
 */
G_DECLARE_FINAL_TYPE (AjulLibraryFilters, ajul_library_filters, AJUL, LIBRARY_FILTERS, GtkBox)

/* Its strings are valid until the next change. FALSE if it lets every game pass. */
gboolean ajul_library_filters_read (AjulLibraryFilters *self, AjulGameFilter *filter);

G_END_DECLS
