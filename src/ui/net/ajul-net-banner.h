/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Keeps *@banner, which starts as NULL, showing @text in @window, or takes it away for NULL. New
 * text is announced. The button, unless @label is NULL, calls @callback with @data first.
 */
void ajul_net_banner_set (GtkWidget **banner,
                          AjulWindow *window,
                          const char *text,
                          const char *label,
                          GCallback callback,
                          gpointer data);

void ajul_net_banner_clear (GtkWidget **banner, AjulWindow *window);

G_END_DECLS
