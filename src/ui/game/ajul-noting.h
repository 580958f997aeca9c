/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Notes on the game and on its moves. Those made in a review go to the game that it is of. */
void ajul_add_noting (AjulWindow *window);

G_END_DECLS
