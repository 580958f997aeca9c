/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-playback.h"

G_BEGIN_DECLS

#define AJUL_TYPE_MOVE_LOG (ajul_move_log_get_type ())

/* The line that its "playback" property shows, a row for each step, with a slider and buttons to
 * move along it. The playback may be NULL. It only observes: the moving is done by the window's
 * actions.
 */
G_DECLARE_FINAL_TYPE (AjulMoveLog, ajul_move_log, AJUL, MOVE_LOG, GtkBox)

G_END_DECLS
