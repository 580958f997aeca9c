/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Requests between the people of a network game, and the rematch that may come of one. */
void ajul_add_asking (AjulWindow *window);

G_END_DECLS
