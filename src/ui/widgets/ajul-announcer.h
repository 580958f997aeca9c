/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has a screen reader say @text for the window of @widget. A screen reader stops speaking when the
 * focus moves or a key is pressed, so it is said a moment after the present event.
 */
void ajul_announce (GtkWidget *widget, const char *text);

/* Shows @text in @label with the one CSS class @style, and announces it if it is news. */
void ajul_announce_verdict (GtkLabel *label, const char *text, const char *style);

/* Has @status, a widget of AJUL_COMPAT_ROLE_STATUS, keep the last announcement of its window as its
 * label, to be read again.
 */
void ajul_announce_keep_in (GtkWidget *status);

/* Gives each button within @widget its tooltip as the name that a screen reader says. */
void ajul_name_buttons (GtkWidget *widget);

G_END_DECLS
