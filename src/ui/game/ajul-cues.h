/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

/* Sounds, and the notification that calls a person back to a window in the background. */
void ajul_add_cues (AjulWindow *window);

G_END_DECLS
