/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/widgets/ajul-move-picture.h"

G_BEGIN_DECLS

#define AJUL_TYPE_GUIDE_PAGE (ajul_guide_page_get_type ())

/* The side pane's page for a lesson or a puzzle. All its text is plain. */
G_DECLARE_FINAL_TYPE (AjulGuidePage, ajul_guide_page, AJUL, GUIDE_PAGE, AdwBin)

void ajul_guide_page_set_heading (AjulGuidePage *self, const char *title, const char *caption);
void ajul_guide_page_set_text (AjulGuidePage *self, const char *text);

/* A line that stands out in the colour of the style class @style, or none for a NULL @text. */
void ajul_guide_page_set_callout (AjulGuidePage *self, const char *text, const char *style);

/* It stands below that line. */
AjulMovePicture *ajul_guide_page_get_picture (AjulGuidePage *self);

/* Adds @child below the text. */
void ajul_guide_page_append (AjulGuidePage *self, GtkWidget *child);

/* Returns the button, whose click calls @callback with @data. @label may have a mnemonic. */
GtkWidget *ajul_guide_page_add_button (AjulGuidePage *self,
                                       const char *label,
                                       GCallback callback,
                                       gpointer data);

/* Makes @button, which may be NULL, the suggested one, and gives it the focus. */
void ajul_guide_page_suggest (AjulGuidePage *self, GtkWidget *button);

/* Says all that is on the page to a screen reader. */
void ajul_guide_page_announce (AjulGuidePage *self);

G_END_DECLS
