/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* The features of a window, one in each file. Each adds its actions and menu items, keeps its state
 * to itself, and builds nothing yet, as the first frame is waiting.
 */

/* game/ */
void ajul_add_clipboard (AjulWindow *window);
void ajul_add_games (AjulWindow *window);
void ajul_add_history (AjulWindow *window);
void ajul_add_pages (AjulWindow *window);
void ajul_add_seats (AjulWindow *window);
void ajul_add_shortcuts (AjulWindow *window);
void ajul_add_cues (AjulWindow *window);

/* coach/ */
void ajul_add_coach (AjulWindow *window);
void ajul_add_hinting (AjulWindow *window);
void ajul_add_puzzling (AjulWindow *window);
void ajul_add_rated_play (AjulWindow *window);
void ajul_add_reviewing (AjulWindow *window);
void ajul_add_tutoring (AjulWindow *window);

/* net/ */
void ajul_add_hosting (AjulWindow *window);
void ajul_add_visiting (AjulWindow *window);

G_END_DECLS
