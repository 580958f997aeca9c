/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/why/ajul-comparison.h"
#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

/* A comparison, with a title for each of its lines. The titles must be static. */
typedef struct {
  RulesPosition position;
  AjulComparison comparison;
  const char *better_title;
  const char *worse_title;
  gboolean is_about_worse; /* so its line comes first */
} AjulLines;

#define AJUL_TYPE_COMPARE_DIALOG (ajul_compare_dialog_get_type ())

/* Where two moves lead, on two tables side by side, and where the worse one loses its points. */
G_DECLARE_FINAL_TYPE (AjulCompareDialog, ajul_compare_dialog, AJUL, COMPARE_DIALOG, AjulDialog)

GtkWindow *ajul_compare_dialog_new (AjulWindow *window, const AjulLines *lines);

G_END_DECLS
