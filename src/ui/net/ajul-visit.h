/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/guest/ajul-guest.h"
#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_VISIT (ajul_visit_get_type ())

/* A window's part in a table that someone else hosts. The window's own game steps aside meanwhile.
 *
 * Signals:
 *   done ()  the window shows another table: drop it
 */
G_DECLARE_FINAL_TYPE (AjulVisit, ajul_visit, AJUL, VISIT, GObject)

/* Shows the @runtime that @guest has joined. */
AjulVisit *ajul_visit_new (AjulWindow *window, AjulGuest *guest, AjulRuntime *runtime);

G_END_DECLS
