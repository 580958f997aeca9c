/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/layout-parts.h"

typedef struct {
  int width;
  int height;
  int n_seats;
  int n_boards; /* 0, 1 or all */
  bool has_sources;
  bool has_clocks;
  int in_centre[RULES_N_KINDS];
  bool has_discs;
  int on_factories[RULES_MAX_FACTORIES]; /* how many tiles; up to four need not be told */

  /* Equal boards lie in the order of their seats. Where they would be too small to play on, and
   * if this is not set, that of `main_seat` is the largest, and the others follow it in the order
   * of play. The one that comes `enlarged` seats after it changes places with it.
   */
  bool is_equal;
  int main_seat;
  int enlarged;

  /* What the table would have if nothing took room from it, in its coordinates; empty for just
   * what it has. This alone decides the arrangement, which then moves or shrinks as far as it must.
   */
  SceneRect room;
} SceneLayoutRequest;

/* From this pitch on, in pixels, another seat's board is easily read. */
#define SCENE_READABLE_PITCH 26

/* Tries every arrangement of sources and boards, and takes the one with the largest tiles. */
void scene_layout_compute (SceneLayout *layout, const SceneLayoutRequest *request);
