/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Making puzzles, and the page of the one that is shown. */
void ajul_add_puzzling (AjulWindow *window);

G_END_DECLS
