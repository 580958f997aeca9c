/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Who is playing in the window, and the change to somebody else. */
void ajul_add_switching (AjulWindow *window);

G_END_DECLS
