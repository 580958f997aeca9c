/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "weights.h"

#include "master-resources.h"

const MasterNet *
master_net_for (const RulesPosition *position)
{
  static MasterNet nets[2 * RULES_N_SETS];
  static gsize is_read[2 * RULES_N_SETS];
  int index = 2 * position->rule_set + (position->n_seats > 2);

  if (g_once_init_enter (&is_read[index])) {
    g_autofree char *path =
      g_strdup_printf ("/master/%s-%s.net", rules_sets[position->rule_set].name,
                       position->n_seats > 2 ? "3-4" : "2");
    g_autoptr (GBytes) bytes = g_resource_lookup_data (master_get_resource (), path, 0, NULL);

    if (!master_net_read (&nets[index], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
      g_error ("%s holds the weights of another version of the net", path);
    g_once_init_leave (&is_read[index], TRUE);
  }

  return &nets[index];
}
