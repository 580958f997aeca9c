/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Forks, and returns only in the child. The parent stays as its guard: when the child ends, or the
 * lifeline of ajul-process.h is cut, it kills all of its descendants and exits. Call it before any
 * thread is started.
 */
void ajul_guard_fork (void);

G_END_DECLS
