/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ajul/ajul-private.h"

/* The public numbers are those of the rules, so nothing is converted on the way. */
G_STATIC_ASSERT (AJUL_CENTRE == RULES_CENTRE && AJUL_FLOOR == RULES_FLOOR);
G_STATIC_ASSERT (AJUL_N_COLOURS == RULES_N_COLOURS && AJUL_NO_SEAT == RULES_NO_SEAT);
G_STATIC_ASSERT (AJUL_NO_MOVE == RULES_NO_MOVE);
G_STATIC_ASSERT (AJUL_TILE_NONE == (int) RULES_NO_TILE && AJUL_TILE_MARKER == (int) RULES_MARKER);
G_STATIC_ASSERT (AJUL_WALL_GREY == (int) RULES_WALL_GREY);
G_STATIC_ASSERT (AJUL_WALL_CRYSTAL_2 == (int) RULES_N_WALLS - 1);
G_STATIC_ASSERT (AJUL_DISC_MAGNET_BLUE == (int) RULES_DISC_MAGNET);
G_STATIC_ASSERT (AJUL_DISC_KEEP == (int) RULES_DISC_KEEP
                 && AJUL_DISC_GONE == (int) RULES_DISC_GONE);
G_STATIC_ASSERT (AJUL_PHASE_PASS == (int) RULES_PHASE_PASS);
G_STATIC_ASSERT (AJUL_PHASE_DEAL == (int) RULES_PHASE_DEAL);
G_STATIC_ASSERT (AJUL_PHASE_TAKE == (int) RULES_PHASE_TAKE);
G_STATIC_ASSERT (AJUL_PHASE_TILING == (int) RULES_PHASE_TILING);
G_STATIC_ASSERT (AJUL_PHASE_OVER == (int) RULES_PHASE_OVER);

/**
 * ajul_error_quark:
 *
 * Gets the domain of [error@Ajul.Error].
 *
 * Returns: the error domain
 */
GQuark
ajul_error_quark (void)
{
  return g_quark_from_static_string ("ajul-error-quark");
}
