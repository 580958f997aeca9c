/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Starting a review, and showing its page. */
void ajul_add_reviewing (AjulWindow *window);

G_END_DECLS
