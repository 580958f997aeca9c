/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-playback.h"

G_BEGIN_DECLS

#define AJUL_TYPE_STATUS (ajul_status_get_type ())

/* Tells whose turn it is and what just happened in its "playback" property, which may be NULL, to
 * the eye and to a screen reader. Its height does not depend on what it says, so that the table
 * stays where it is. Its buttons use the actions win.pause and win.play-on.
 */
G_DECLARE_FINAL_TYPE (AjulStatus, ajul_status, AJUL, STATUS, GtkWidget)

/* Announces @text, and shows it in place of the last event until the next one or a NULL @text. */
void ajul_status_set_message (AjulStatus *self, gboolean is_refusal, const char *text);

G_END_DECLS
