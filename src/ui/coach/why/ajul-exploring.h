/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"
#include "ui/coach/why/ajul-line-row.h"

G_BEGIN_DECLS

/* Lends the table to one line of play at a time, until the game moves or Escape is pressed. */
void ajul_add_exploring (AjulWindow *window);

/* Call it when the playback of @row has changed. */
void ajul_exploring_follow (AjulWindow *window, AjulLineRow *row);

G_END_DECLS
