/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* One list binds the shortcuts and shows them, so that the two cannot differ. */
void ajul_add_shortcuts (AjulWindow *window);

G_END_DECLS
