/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* A window's part in a game that somebody else hosts. */
void ajul_add_visiting (AjulWindow *window);

G_END_DECLS
