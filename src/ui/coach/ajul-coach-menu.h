/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* The coach's menu items, and those of its features that are only a page or a dialog. */
void ajul_add_coach (AjulWindow *window);

G_END_DECLS
