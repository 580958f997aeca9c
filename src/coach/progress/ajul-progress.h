/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/ajul-work.h"
#include "store/ajul-owner.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PROGRESS (ajul_progress_get_type ())

/* One profile's way to what is remembered beside the records. The other headers of this folder have
 * the requests. None of those fails, except by being cancelled, and each sees all that was saved
 * before it.
 *
 * Signals:
 *   problem (const char *text)  the file is damaged, is from a newer version or cannot be written.
 *                               Show the translated, plain text.
 */
G_DECLARE_FINAL_TYPE (AjulProgress, ajul_progress, AJUL, PROGRESS, GObject)

/* It touches no file yet. */
AjulProgress *ajul_progress_new (const AjulUser *user);
const AjulUser *ajul_progress_get_user (AjulProgress *self);

G_END_DECLS
