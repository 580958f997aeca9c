/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define AJUL_TYPE_ANALYSIS_PAGE (ajul_analysis_page_get_type ())

/* The best moves in the position shown. The coach thinks only while the page can be seen. */
G_DECLARE_FINAL_TYPE (AjulAnalysisPage, ajul_analysis_page, AJUL, ANALYSIS_PAGE, AdwBin)

GtkWidget *ajul_analysis_page_new (gpointer window);

G_END_DECLS
