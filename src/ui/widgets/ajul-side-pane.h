/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define AJUL_TYPE_SIDE_PANE (ajul_side_pane_get_type ())

/* Named pages behind a switcher, each built when it is first seen.
 *
 * Signals:
 *   page-changed ()  it shows another page, or was opened or closed
 */
G_DECLARE_FINAL_TYPE (AjulSidePane, ajul_side_pane, AJUL, SIDE_PANE, GtkBox)

typedef GtkWidget *(*AjulSidePaneFunc) (gpointer data);

/* Takes @data, which is freed with g_free(). */
void ajul_side_pane_add (AjulSidePane *self,
                         const char *name,
                         const char *title,
                         const char *icon_name,
                         AjulSidePaneFunc build,
                         gpointer data);
void ajul_side_pane_remove (AjulSidePane *self, const char *name);

/* NULL closes the pane. */
void ajul_side_pane_show (AjulSidePane *self, const char *name);

/* NULL while the pane is closed. */
const char *ajul_side_pane_get_visible_page (AjulSidePane *self);

/* The page that is on top, whether or not the pane is open. */
const char *ajul_side_pane_get_last_page (AjulSidePane *self);

G_END_DECLS
