/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/coach/why/ajul-compare-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LINES_VIEW (ajul_lines_view_get_type ())

/* For a page of an AjulWindow: one or two lines to step through on its table, and a button that
 * sets them side by side.
 */
G_DECLARE_FINAL_TYPE (AjulLinesView, ajul_lines_view, AJUL, LINES_VIEW, GtkBox)

/* NULL hides it. @record gives the names. */
void ajul_lines_view_set (AjulLinesView *self, const AjulLines *lines, const AjulRecord *record);

/* Whether the table shows one of its lines. */
gboolean ajul_lines_view_is_explored (AjulLinesView *self);

G_END_DECLS
