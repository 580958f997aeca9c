/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "weights.h"

#include "master-resources.h"

/* A wall borrows the nets of the first one that is tiled in the same way, with any factories. */
static RulesWall
find_lender (RulesSet rule_set)
{
  RulesWall wall = 0;

  while (rules_walls[wall].chooses_column != rules_chooses_column (rule_set))
    wall++;

  return wall;
}

const MasterNet *
master_net_for (const RulesPosition *position)
{
  static MasterNet nets[2 * RULES_N_WALLS];
  static gsize is_read[2 * RULES_N_WALLS];
  RulesWall wall = find_lender (position->rule_set);
  int index = 2 * (int) wall + (position->n_seats > 2);

  if (g_once_init_enter (&is_read[index])) {
    g_autofree char *path = g_strdup_printf ("/master/%s-%s.net", rules_walls[wall].name,
                                             position->n_seats > 2 ? "3-4" : "2");
    g_autoptr (GBytes) bytes = g_resource_lookup_data (master_get_resource (), path, 0, NULL);

    if (!master_net_read (&nets[index], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
      g_error ("%s holds the weights of another version of the net", path);
    g_once_init_leave (&is_read[index], TRUE);
  }

  return &nets[index];
}
