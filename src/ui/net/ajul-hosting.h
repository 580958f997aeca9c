/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* A window's part in a game that it hosts. */
void ajul_add_hosting (AjulWindow *window);

G_END_DECLS
