/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "weights.h"

#include "master-resources.h"

enum { N_NETS = 4 };

const MasterNet *
master_net_for (const RulesPosition *position)
{
  static const char *const paths[N_NETS] = {
    "/master/coloured-2.net",
    "/master/coloured-3-4.net",
    "/master/grey-2.net",
    "/master/grey-3-4.net",
  };
  static MasterNet nets[N_NETS];
  static gsize is_read[N_NETS];
  int index = 2 * (position->wall == RULES_WALL_GREY) + (position->n_seats > 2);

  if (g_once_init_enter (&is_read[index])) {
    g_autoptr (GBytes) bytes =
      g_resource_lookup_data (master_get_resource (), paths[index], 0, NULL);

    if (!master_net_read (&nets[index], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
      g_error ("%s holds the weights of another version of the net", paths[index]);
    g_once_init_leave (&is_read[index], TRUE);
  }

  return &nets[index];
}
