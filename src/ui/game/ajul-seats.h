/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Seats that cannot play, come and go, resign, or change hands. */
void ajul_add_seats (AjulWindow *window);

G_END_DECLS
