/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define AJUL_TYPE_SIDE_PANE (ajul_side_pane_get_type ())

/* Named pages behind a switcher. A page is 340 pixels wide beside the table, or as little as 160
 * high below it, so it must scroll.
 *
 * Signals:
 *   page-changed ()  it shows another page, or was opened or closed
 */
G_DECLARE_FINAL_TYPE (AjulSidePane, ajul_side_pane, AJUL, SIDE_PANE, GtkBox)

/* Adds a page that is built when it is first seen. */
void ajul_side_pane_add (AjulSidePane *self,
                         const char *name,
                         const char *title,
                         const char *icon_name,
                         GtkWidget *(*build) (gpointer data),
                         gpointer data);

/* Adds @page, and opens on it. */
void ajul_side_pane_open (AjulSidePane *self,
                          const char *name,
                          const char *title,
                          const char *icon_name,
                          GtkWidget *page);

/* If that page is shown, it goes to the home page, or closes if there is none. */
void ajul_side_pane_remove (AjulSidePane *self, const char *name);
void ajul_side_pane_set_home (AjulSidePane *self, const char *name);
void ajul_side_pane_go_home (AjulSidePane *self);

/* Closes it and drops all pages, without a signal. */
void ajul_side_pane_clear (AjulSidePane *self);

/* NULL closes the pane. */
void ajul_side_pane_show (AjulSidePane *self, const char *name);

/* NULL while the pane is closed. */
const char *ajul_side_pane_get_visible_page (AjulSidePane *self);

/* The page that is on top, whether or not the pane is open. */
const char *ajul_side_pane_get_last_page (AjulSidePane *self);

G_END_DECLS
