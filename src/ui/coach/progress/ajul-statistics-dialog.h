/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_STATISTICS_DIALOG (ajul_statistics_dialog_get_type ())

/* The rating, results, trends and mistakes of whoever is playing in a window. */
G_DECLARE_FINAL_TYPE (AjulStatisticsDialog,
                      ajul_statistics_dialog,
                      AJUL,
                      STATISTICS_DIALOG,
                      AjulDialog)

GtkWindow *ajul_statistics_dialog_new (AjulWindow *window);

G_END_DECLS
