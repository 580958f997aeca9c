/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/net/ajul-net-banner.h"

#include "ui/widgets/ajul-banner.h"

void
ajul_net_banner_clear (GtkWidget **banner, AjulWindow *window)
{
  if (*banner != NULL)
    ajul_window_remove_banner (window, g_steal_pointer (banner));
}

void
ajul_net_banner_set (GtkWidget **banner,
                     AjulWindow *window,
                     const char *text,
                     const char *label,
                     GCallback callback,
                     gpointer data)
{
  if (*banner != NULL && g_strcmp0 (text, ajul_banner_get_text (AJUL_BANNER (*banner))) == 0)
    return;

  ajul_net_banner_clear (banner, window);
  if (text == NULL)
    return;

  *banner = ajul_banner_new (text);
  if (label != NULL)
    g_signal_connect_swapped (ajul_banner_add_button (AJUL_BANNER (*banner), label, NULL),
                              "clicked", callback, data);
  ajul_window_add_banner (window, *banner);
  ajul_window_announce (window, text);
}
