/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* The tutorial's page, and its offer at the first launch. */
void ajul_add_tutoring (AjulWindow *window);

G_END_DECLS
