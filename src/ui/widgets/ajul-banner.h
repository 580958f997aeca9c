/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define AJUL_TYPE_BANNER (ajul_banner_get_type ())

/* A bar of plain text with buttons, which go below the text where they do not fit beside it. The
 * style class "warning" marks trouble.
 */
G_DECLARE_FINAL_TYPE (AjulBanner, ajul_banner, AJUL, BANNER, AdwBin)

GtkWidget *ajul_banner_new (const char *text);
const char *ajul_banner_get_text (AjulBanner *self);
void ajul_banner_set_text (AjulBanner *self, const char *text);

/* Returns the button. @label may have a mnemonic; @action is a detailed action name, or NULL. */
GtkWidget *ajul_banner_add_button (AjulBanner *self, const char *label, const char *action);

G_END_DECLS
