/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a plugin has compiled into itself. None of it may change within ABI 1. */

#include "config.h"

#include <ajul/ajul.h>

static void
test_constants (void)
{
  static const int values[][2] = {
    { AJUL_ABI, 1 },
    { AJUL_CENTRE, 0 },
    { AJUL_FLOOR, 5 },
    { AJUL_N_COLOURS, 5 },
    { AJUL_NO_MOVE, 0 },
    { AJUL_NO_SEAT, -1 },
    { AJUL_TILE_NONE, -1 },
    { AJUL_TILE_BLUE, 0 },
    { AJUL_TILE_YELLOW, 1 },
    { AJUL_TILE_RED, 2 },
    { AJUL_TILE_BLACK, 3 },
    { AJUL_TILE_WHITE, 4 },
    { AJUL_TILE_MARKER, 5 },
    { AJUL_WALL_COLOURED, 0 },
    { AJUL_WALL_GREY, 1 },
    { AJUL_PHASE_DEAL, 0 },
    { AJUL_PHASE_TAKE, 1 },
    { AJUL_PHASE_TILING, 2 },
    { AJUL_PHASE_OVER, 3 },
    { AJUL_ERROR_INVALID_POSITION, 0 },
    { AJUL_ERROR_ILLEGAL_MOVE, 1 },
    { AJUL_ERROR_NO_ANSWER, 2 },
    { AJUL_ERROR_FAILED, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_assert_cmpint (values[i][0], ==, values[i][1]);
}

static void
test_layout (void)
{
  g_assert_cmpuint (sizeof (AjulMove), ==, 4);

  g_assert_cmpuint (sizeof (AjulLimits), ==, 80);
  g_assert_cmpuint (offsetof (AjulLimits, movetime_ms), ==, 0);
  g_assert_cmpuint (offsetof (AjulLimits, nodes), ==, 8);
  g_assert_cmpuint (offsetof (AjulLimits, time_left_ms), ==, 16);
  g_assert_cmpuint (offsetof (AjulLimits, increment_ms), ==, 24);
  g_assert_cmpuint (offsetof (AjulLimits, seed), ==, 32);

  /* GObject allocates an interface at the library's size, so these can grow without padding. */
  g_assert_cmpuint (offsetof (AjulPlayerInterface, choose_move), ==, sizeof (GTypeInterface));
  g_assert_cmpuint (offsetof (AjulAnalystInterface, analyse), ==, sizeof (GTypeInterface));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/abi/constants", test_constants);
  g_test_add_func ("/abi/layout", test_layout);

  return g_test_run ();
}
