/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens the manual in the user's viewer, or tells over @parent where it is and why it cannot. */
void ajul_help_present (GtkWindow *parent);

G_END_DECLS
