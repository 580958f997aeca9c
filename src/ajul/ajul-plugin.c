/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ajul/ajul-plugin.h"

#include "ajul/ajul-peas-private.h"
#include "ajul/ajul-player.h"

/**
 * ajul_plugin_register: (skip)
 * @module: the module that libpeas has loaded
 * @player_type: a type that implements [iface@Ajul.Player]
 *
 * Makes a type the player of a plugin. `AJUL_DEFINE_PLUGIN()` calls it.
 */
void
ajul_plugin_register (GTypeModule *module, GType player_type)
{
  g_return_if_fail (PEAS_IS_OBJECT_MODULE (module));
  g_return_if_fail (g_type_is_a (player_type, AJUL_TYPE_PLAYER));

  peas_object_module_register_extension_type (PEAS_OBJECT_MODULE (module), AJUL_TYPE_PLAYER,
                                              player_type);
}
