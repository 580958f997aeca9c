/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Starting a rated game, and the statistics. */
void ajul_add_rated_play (AjulWindow *window);

G_END_DECLS
