/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define AJUL_TYPE_ADVERT (ajul_advert_get_type ())

/* Lists a table on the local network whenever Avahi runs, until it is dropped. It tells a name and
 * a port, and nothing that lets anyone in.
 *
 * Signals:
 *   changed ()  Avahi has started or stopped
 */
G_DECLARE_FINAL_TYPE (AjulAdvert, ajul_advert, AJUL, ADVERT, GObject)

AjulAdvert *ajul_advert_new (const char *name, guint16 port);

/* Whether Avahi runs. */
gboolean ajul_advert_is_heard (AjulAdvert *self);

G_END_DECLS
