/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/progress/ajul-progress.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LIBRARY_DIALOG (ajul_library_dialog_get_type ())

/* The past games of a profile, to search, open or delete.
 *
 * Signals:
 *   open (GFile *file)  for ajul_storage_open_async()
 */
G_DECLARE_FINAL_TYPE (AjulLibraryDialog, ajul_library_dialog, AJUL, LIBRARY_DIALOG, AjulDialog)

GtkWindow *ajul_library_dialog_new (GtkWindow *parent, AjulProgress *progress);

G_END_DECLS
