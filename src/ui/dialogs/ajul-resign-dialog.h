/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-runtime.h"

G_BEGIN_DECLS

/* Asks which of @seats, a bit for each and not none, resigns. */
void ajul_resign_dialog_present (GtkWindow *parent, AjulRuntime *runtime, guint seats);

G_END_DECLS
