/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Undo, redo, steps through the game, its variations, and playing it back as a film. */
void ajul_add_history (AjulWindow *window);

G_END_DECLS
