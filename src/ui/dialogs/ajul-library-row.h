/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/progress/ajul-library.h"

G_BEGIN_DECLS

/* What Past Games shows of @entry: who played, how it ended, when, and its badges. */
GtkWidget *ajul_library_row_new (AjulLibraryEntry *entry);

/* The seats and the date, in two lines of plain text. */
char *ajul_library_row_dup_summary (AjulLibraryEntry *entry);

G_END_DECLS
