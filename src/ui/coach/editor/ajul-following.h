/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Starts a game that is played at a real table, and asks for its deals. */
void ajul_add_following (AjulWindow *window);

G_END_DECLS
