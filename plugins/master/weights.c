/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "weights.h"

#include "master-resources.h"

enum { N_NETS = RULES_N_WALLS * MASTER_N_TABLE_SIZES };

const MasterNet *
master_net_for (const RulesPosition *position)
{
  static MasterNet *nets[N_NETS];
  RulesWall wall = rules_wall_of (position->rule_set);
  bool is_by_seats = !rules_walls[wall].chooses_column;
  MasterNet **net = &nets[(int) wall * MASTER_N_TABLE_SIZES
                          + (is_by_seats ? position->n_seats - RULES_MIN_SEATS : 0)];

  if (g_once_init_enter (net)) {
    g_autofree char *path =
      is_by_seats ? g_strdup_printf ("/master/%s-%d.net", rules_walls[wall].name, position->n_seats)
                  : g_strdup_printf ("/master/%s.net", rules_walls[wall].name);
    g_autoptr (GBytes) bytes = g_resource_lookup_data (master_get_resource (), path, 0, NULL);
    MasterNet *read = g_aligned_alloc (1, sizeof *read, G_ALIGNOF (MasterNet));

    if (!master_net_read (read, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
      g_error ("%s holds the weights of another version of the net", path);
    g_once_init_leave (net, read);
  }

  return *net;
}
