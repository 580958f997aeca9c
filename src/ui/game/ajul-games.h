/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* The ways in which a game begins, pauses and is gone back to. */
void ajul_add_games (AjulWindow *window);

G_END_DECLS
