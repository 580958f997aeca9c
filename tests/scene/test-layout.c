/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

static const int sizes[][2] = {
  { 360, 480 }, { 360, 640 },  { 640, 260 },   { 640, 360 },   { 600, 600 },  { 768, 1024 },
  { 940, 660 }, { 1280, 680 }, { 1920, 1000 }, { 1080, 1920 }, { 3440, 900 }, { 3840, 2160 },
};

static gboolean
is_inside (SceneRect inner, SceneRect outer)
{
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width
         && inner.y + inner.height <= outer.y + outer.height;
}

static gboolean
overlap (SceneRect a, SceneRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static gboolean
is_disc (const SceneLayout *layout, ScenePlace place)
{
  return scene_place_area (place) == SCENE_AREA_SOURCE
         && layout->rects[place].width == layout->rects[place].height;
}

static double
measure_distance (SceneRect a, SceneRect b)
{
  return hypot (scene_rect_centre (a).x - scene_rect_centre (b).x,
                scene_rect_centre (a).y - scene_rect_centre (b).y);
}

static void
check_siblings (const SceneLayout *layout, ScenePlace place)
{
  SceneRect rect = layout->rects[place];

  for (ScenePlace other = place + 1; other < SCENE_N_PLACES; other++) {
    SceneRect next = layout->rects[other];

    if (!overlap (rect, next) || scene_place_parent (other) != scene_place_parent (place))
      continue;

    g_assert_true (is_disc (layout, place) && is_disc (layout, other));
    g_assert_cmpfloat (measure_distance (rect, next), >=, (rect.width + next.width) / 2 - 1);
  }
}

static void
check_layout (const SceneLayoutRequest *request)
{
  g_autofree SceneLayout *layout = g_new (SceneLayout, 1);
  SceneRect table = { 0, 0, request->width, request->height };
  int n_shown[SCENE_AREA_OFF_BOARD + 1] = { 0 };

  scene_layout_compute (layout, request);

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    SceneRect rect = layout->rects[place];
    ScenePlace parent = scene_place_parent (place);

    if (scene_rect_is_empty (rect))
      continue;

    n_shown[scene_place_area (place)]++;
    g_assert_true (is_inside (rect, parent == SCENE_NOWHERE ? table : layout->rects[parent]));
    g_assert_true (is_inside (rect, scene_rect_round (rect)));
    check_siblings (layout, place);

    /* The corners of a tile are rounded, so they may touch the edge of a disc. */
    if (is_disc (layout, parent))
      g_assert_cmpfloat (measure_distance (rect, layout->rects[parent]) + 0.55 * rect.width, <=,
                         layout->rects[parent].width / 2);
  }

  g_assert_cmpint (n_shown[SCENE_AREA_ON_SOURCE], ==,
                   request->has_sources ? 4 * (2 * request->n_seats + 1) + request->n_in_centre
                                        : 0);
  g_assert_cmpint (n_shown[SCENE_AREA_ON_LINE], ==, 15 * request->n_boards);
  g_assert_cmpint (n_shown[SCENE_AREA_ON_WALL], ==, 25 * request->n_boards);
  g_assert_cmpint (n_shown[SCENE_AREA_ON_FLOOR], ==, 7 * request->n_boards);

  for (int seat = 0; seat < request->n_boards; seat++) {
    if (seat != request->main_seat)
      g_assert_cmpfloat (layout->rects[scene_part (SCENE_AREA_BOARD, seat)].width, <,
                         layout->rects[scene_part (SCENE_AREA_BOARD, request->main_seat)].width);
  }
}

static void
test_nothing_is_clipped (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
      const int centres[] = { 0, 1, 7, 3 * (2 * n_seats + 1) + 1, RULES_N_TILES };

      for (int j = 0; j < (int) G_N_ELEMENTS (centres); j++)
        check_layout (&(SceneLayoutRequest){ sizes[i][0], sizes[i][1], n_seats, j % n_seats,
                                             centres[j], true, n_seats });
      check_layout (&(SceneLayoutRequest){ sizes[i][0], sizes[i][1], n_seats, 0, 5, true, 0 });
      check_layout (&(SceneLayoutRequest){ sizes[i][0], sizes[i][1], n_seats, 0, 0, false, 1 });
    }
  }
}

static void
test_any_size (void)
{
  RulesRandom random = { 2 };

  for (int i = 0; i < 150; i++) {
    int n_seats = RULES_MIN_SEATS + i % 3;

    check_layout (&(SceneLayoutRequest){ 360 + (int) rules_random_below (&random, 3500),
                                         300 + (int) rules_random_below (&random, 1900), n_seats, 0,
                                         3 * (2 * n_seats + 1) + 1, true, n_seats });
  }
}

/* Tiles keep the size of a factory's even in the fullest centre, and can be hit on a phone. */
static void
test_tile_sizes (void)
{
  g_autofree SceneLayout *layout = g_new (SceneLayout, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    scene_layout_compute (layout,
                          &(SceneLayoutRequest){ sizes[i][0], sizes[i][1], 4, 0, 28, true, 4 });
    g_assert_cmpfloat (layout->rects[fixture_tile (0, 27)].width, ==,
                       layout->rects[fixture_tile (1, 0)].width);
    g_assert_cmpfloat (layout->rects[fixture_tile (1, 0)].width, >=, 15);
  }
}

/* A widget may be given no room at all. */
static void
test_no_room (void)
{
  g_autofree SceneLayout *layout = g_new (SceneLayout, 1);

  scene_layout_compute (layout, &(SceneLayoutRequest){ 0, 0, 4, 0, RULES_N_TILES, true, 4 });
  g_assert_false (scene_rect_is_empty (layout->rects[fixture_tile (0, RULES_N_TILES - 1)]));
  g_assert_false (scene_rect_is_empty (layout->rects[scene_wall_cell (3, 24)]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layout/nothing-is-clipped", test_nothing_is_clipped);
  g_test_add_func ("/layout/any-size", test_any_size);
  g_test_add_func ("/layout/tile-sizes", test_tile_sizes);
  g_test_add_func ("/layout/no-room", test_no_room);

  return g_test_run ();
}
