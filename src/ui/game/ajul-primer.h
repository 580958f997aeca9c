/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Explains a wall or the special factories, in the first game that has them. */
void ajul_add_primer (AjulWindow *window);

G_END_DECLS
