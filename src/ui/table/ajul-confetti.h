/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-canvas.h"

G_BEGIN_DECLS

/* Small tiles that spring from each winner's board, as far as the stage's celebration has gone. */
void ajul_confetti_draw (const AjulCanvas *canvas);

G_END_DECLS
