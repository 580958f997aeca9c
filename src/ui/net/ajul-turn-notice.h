/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-runtime.h"

G_BEGIN_DECLS

#define AJUL_TYPE_TURN_NOTICE (ajul_turn_notice_get_type ())

/* Sends a desktop notification when a person gets the turn at @runtime while @window is in the
 * background, and withdraws it when that no longer holds or it is dropped.
 */
G_DECLARE_FINAL_TYPE (AjulTurnNotice, ajul_turn_notice, AJUL, TURN_NOTICE, GObject)

AjulTurnNotice *ajul_turn_notice_new (GtkWindow *window, AjulRuntime *runtime);

G_END_DECLS
