/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-stage.h"

G_BEGIN_DECLS

#define AJUL_TYPE_OVERLAY (ajul_overlay_get_type ())

/* Lies above the sources and the boards, and draws the tiles, their labels and every mark. The
 * pointer passes through it.
 */
G_DECLARE_FINAL_TYPE (AjulOverlay, ajul_overlay, AJUL, OVERLAY, GtkWidget)

/* @stage must last for as long as the widget has a parent. */
GtkWidget *ajul_overlay_new (AjulStage *stage);
AjulStage *ajul_overlay_get_stage (AjulOverlay *self);

G_END_DECLS
