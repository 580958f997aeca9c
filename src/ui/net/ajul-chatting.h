/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* The chat of a network game: its page, its button, and word of what is said while it is closed. */
void ajul_add_chatting (AjulWindow *window);

G_END_DECLS
