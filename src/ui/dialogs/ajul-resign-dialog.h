/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "session/ajul-session.h"

G_BEGIN_DECLS

/* Asks which seat resigns. */
void ajul_resign_dialog_present (GtkWindow *parent, AjulSession *session);

G_END_DECLS
