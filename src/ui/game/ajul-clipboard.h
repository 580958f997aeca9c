/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Copy, paste and drops. */
void ajul_add_clipboard (AjulWindow *window);

G_END_DECLS
