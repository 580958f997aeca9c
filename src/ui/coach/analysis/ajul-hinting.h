/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* A hint: a move marked on the table, and its reason in a banner. */
void ajul_add_hinting (AjulWindow *window);

G_END_DECLS
