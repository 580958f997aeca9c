/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows and announces @text, which is plain. @host is an AdwToastOverlay or an
 * AdwPreferencesWindow, and must get all its toasts from here.
 */
void ajul_toasts_show (GtkWidget *host, const char *text);

G_END_DECLS
