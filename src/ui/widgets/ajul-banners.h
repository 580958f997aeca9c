/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum {
  AJUL_BANNER_QUIET,
  AJUL_BANNER_SPOKEN,
  AJUL_BANNER_WARNING, /* spoken too */
} AjulBannerKind;

#define AJUL_TYPE_BANNERS (ajul_banners_get_type ())

/* Bars of plain text with buttons, which go below the text where they do not fit beside it.
 *
 * Signals:
 *   focus-lost ()  the banner that has the focus is about to go
 */
G_DECLARE_FINAL_TYPE (AjulBanners, ajul_banners, AJUL, BANNERS, GtkBox)

/* Shows @text as the banner called @name, or takes that away for NULL. The same text again changes
 * nothing. The rest is pairs of a button's label and its detailed action, up to a NULL.
 */
void ajul_banners_set (AjulBanners *self,
                       const char *name,
                       const char *text,
                       AjulBannerKind kind,
                       ...) G_GNUC_NULL_TERMINATED;

/* Both are for a banner that is shown. The second gives the focus to its first button, if it has
 * any: Enter then presses that, and Escape the last.
 */
void ajul_banners_illustrate (AjulBanners *self, const char *name, GtkWidget *picture);
void ajul_banners_offer (AjulBanners *self, const char *name);

void ajul_banners_remove (AjulBanners *self, const char *name);

/* NULL if there is no such banner. */
const char *ajul_banners_get_text (AjulBanners *self, const char *name);

G_END_DECLS
