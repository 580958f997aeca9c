/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-types.h>

G_BEGIN_DECLS

/**
 * AJUL_DEFINE_PLUGIN:
 * @player_type: a type that implements [iface@Ajul.Player]
 *
 * Defines the entry point of a plugin in C or C++, which is the same for libpeas 1 and 2.
 */
#define AJUL_DEFINE_PLUGIN(player_type)                                                            \
  G_BEGIN_DECLS                                                                                    \
  AJUL_API void peas_register_types (GTypeModule *module);                                         \
  G_END_DECLS                                                                                      \
  void peas_register_types (GTypeModule *module) { ajul_plugin_register (module, (player_type)); }

AJUL_API void ajul_plugin_register (GTypeModule *module, GType player_type);

G_END_DECLS
