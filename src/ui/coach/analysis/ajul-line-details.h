/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LINE_DETAILS (ajul_line_details_get_type ())

/* The reason for one line of an analysis, and where it leads. */
G_DECLARE_FINAL_TYPE (AjulLineDetails, ajul_line_details, AJUL, LINE_DETAILS, GtkBox)

/* Call it for each new @analysis. It keeps still unless that tells much more than the last, and
 * while its line is on the table.
 */
void ajul_line_details_show (AjulLineDetails *self,
                             AjulWindow *window,
                             const RulesPosition *position,
                             AjulAnalysis *analysis,
                             guint rank);

G_END_DECLS
