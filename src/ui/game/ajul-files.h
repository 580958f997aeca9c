/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Open, Save As and the recent files. */
void ajul_add_files (AjulWindow *window);

/* Opens a record in place of the window's game, or an invitation on top of it. A window that shows
 * nothing yet falls back on the last game, as it does if @file is NULL.
 */
void ajul_files_open (AjulWindow *window, GFile *file);
void ajul_files_open_text (AjulWindow *window, const char *text);

G_END_DECLS
