/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Says so when no row can be completed any more, and offers to end the game. */
void ajul_add_ending (AjulWindow *window);

G_END_DECLS
