/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Offers the next level to a person who has beaten one. */
void ajul_add_climbing (AjulWindow *window);

G_END_DECLS
