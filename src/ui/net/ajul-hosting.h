/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host.h"
#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_HOSTING (ajul_hosting_get_type ())

/* A window's part in a table that it hosts: the lobby, then the banners. Dropping it during the
 * game leaves the table to be resumed.
 *
 * Signals:
 *   changed ()  ajul_hosting_has_lobby() may have changed
 *   done ()  the lobby was cancelled or another game took the table's place: drop it, which closes
 *            the table for good
 */
G_DECLARE_FINAL_TYPE (AjulHosting, ajul_hosting, AJUL, HOSTING, GObject)

/* Shows the lobby of a @host that is open. */
AjulHosting *ajul_hosting_new (AjulWindow *window, AjulHost *host);

/* Shows a copy of @record, which was left while hosting, as the window's game. Takes @keys. */
AjulHosting *ajul_hosting_resume (AjulWindow *window, const AjulRecord *record, AjulHostKeys *keys);

/* Whether the window shows its table, and that is open. */
gboolean ajul_hosting_has_lobby (AjulHosting *self);
void ajul_hosting_show_lobby (AjulHosting *self);

/* What the keys of @record's game are stored under. */
char *ajul_hosting_make_label (const AjulRecord *record);

/* Opens @host under a name that its neighbours will know. */
gboolean ajul_hosting_open (AjulHost *host, GError **error);

G_END_DECLS
