/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void ajul_about_present (GtkWindow *parent);

G_END_DECLS
