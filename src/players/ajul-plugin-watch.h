/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define AJUL_TYPE_PLUGIN_WATCH (ajul_plugin_watch_get_type ())

/* Watches the folders of the plugins and of their switches, whether they exist yet or not. It
 * belongs to the global default main context, and never blocks it.
 *
 * Signals:
 *   changed ()  a scan may find something new: once the watch has begun, and after each change
 */
G_DECLARE_FINAL_TYPE (AjulPluginWatch, ajul_plugin_watch, AJUL, PLUGIN_WATCH, GObject)

AjulPluginWatch *ajul_plugin_watch_new (void);

G_END_DECLS
