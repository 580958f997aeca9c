/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* The side pane, with the move log and the end screen. */
void ajul_add_pages (AjulWindow *window);

G_END_DECLS
