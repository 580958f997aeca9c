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

/* Of the tile at @place if that is in the centre; else RULES_NO_TILE. */
static int
get_centre_kind (const SceneLayoutRequest *request, ScenePlace place)
{
  int index = place - fixture_tile (RULES_CENTRE, 0);

  for (int kind = 0; kind < RULES_N_KINDS && index >= 0; kind++) {
    index -= request->in_centre[kind];
    if (index < 0)
      return kind;
  }

  return RULES_NO_TILE;
}

/* Only tiles of one colour in the centre may fan out over one another. */
static void
check_siblings (const SceneLayout *layout, const SceneLayoutRequest *request, ScenePlace place)
{
  SceneRect rect = layout->rects[place];

  for (ScenePlace other = place + 1; other < SCENE_N_PLACES; other++) {
    SceneRect next = layout->rects[other];

    if (!overlap (rect, next) || scene_place_parent (other) != scene_place_parent (place))
      continue;
    if (get_centre_kind (request, place) != RULES_NO_TILE) {
      g_assert_cmpint (get_centre_kind (request, other), ==, get_centre_kind (request, place));
      continue;
    }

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
  int n_in_centre = 0;

  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    n_in_centre += request->in_centre[kind];
  scene_layout_compute (layout, request);

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    SceneRect rect = layout->rects[place];
    ScenePlace parent = scene_place_parent (place);

    if (scene_rect_is_empty (rect))
      continue;

    /* It hangs over the rim of its factory. */
    if (scene_place_area (place) == SCENE_AREA_DISC) {
      g_assert_true (is_inside (rect, table));
      continue;
    }

    n_shown[scene_place_area (place)]++;
    g_assert_true (is_inside (rect, parent == SCENE_NOWHERE ? table : layout->rects[parent]));
    g_assert_true (is_inside (rect, scene_rect_round (rect)));
    check_siblings (layout, request, place);

    /* The corners of a tile are rounded, so they may touch the edge of a disc. */
    if (is_disc (layout, parent))
      g_assert_cmpfloat (measure_distance (rect, layout->rects[parent]) + 0.55 * rect.width, <=,
                         layout->rects[parent].width / 2);
  }

  g_assert_cmpint (n_shown[SCENE_AREA_ON_SOURCE], ==,
                   request->has_sources ? 4 * (2 * request->n_seats + 1) + n_in_centre : 0);
  g_assert_cmpint (n_shown[SCENE_AREA_ON_LINE], ==, 15 * request->n_boards);
  g_assert_cmpint (n_shown[SCENE_AREA_ON_WALL], ==, 25 * request->n_boards);
  g_assert_cmpint (n_shown[SCENE_AREA_ON_FLOOR], ==, 7 * request->n_boards);

  for (int seat = 0; !request->is_equal && seat < request->n_boards; seat++) {
    if (seat != request->main_seat)
      g_assert_cmpfloat (layout->rects[scene_part (SCENE_AREA_BOARD, seat)].width, <,
                         layout->rects[scene_part (SCENE_AREA_BOARD, request->main_seat)].width);
  }
}

/* A whole table, with the colours and the marker in turn in its centre. */
static SceneLayoutRequest
request_table (int width, int height, int n_seats, int n_in_centre)
{
  SceneLayoutRequest request = { width, height, n_seats, n_seats, .has_sources = true };

  for (int i = 0; i < n_in_centre; i++)
    request.in_centre[i == 0 ? RULES_MARKER : i % RULES_N_COLOURS]++;

  return request;
}

static SceneLayout *
lay_out (SceneLayoutRequest request)
{
  SceneLayout *layout = g_new (SceneLayout, 1);

  scene_layout_compute (layout, &request);

  return layout;
}

static double
get_tile_size (const SceneLayout *layout, int seat)
{
  return layout->rects[scene_wall_cell (seat, 0)].width;
}

static void
test_nothing_is_clipped (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
      const int centres[] = { 0, 1, 7, 3 * (2 * n_seats + 1) + 1, RULES_N_TILES };
      SceneLayoutRequest request;

      for (int j = 0; j < 2 * (int) G_N_ELEMENTS (centres); j++) {
        request = request_table (sizes[i][0], sizes[i][1], n_seats, centres[j / 2]);
        request.main_seat = j % n_seats;
        request.is_equal = j % 2;
        request.has_clocks = j % 3 == 0;
        check_layout (&request);
      }

      request = request_table (sizes[i][0], sizes[i][1], n_seats, 5);
      request.n_boards = 0;
      check_layout (&request);
      check_layout (&(SceneLayoutRequest){ sizes[i][0], sizes[i][1], n_seats, 1 });
      check_layout (
        &(SceneLayoutRequest){ sizes[i][0], sizes[i][1], n_seats, n_seats, .is_equal = true });
    }
  }
}

static void
test_any_size (void)
{
  RulesRandom random = { 2 };

  for (int i = 0; i < 300; i++) {
    int n_seats = RULES_MIN_SEATS + i % 3;
    int width = 360 + (int) rules_random_below (&random, 3500);
    SceneLayoutRequest request = request_table (
      width, 300 + (int) rules_random_below (&random, 1900), n_seats, 3 * (2 * n_seats + 1) + 1);

    request.is_equal = i % 2;
    request.has_discs = i / 6 % 2;
    check_layout (&request);
  }
}

/* Tiles keep the size of a factory's even in the fullest centre, and can be hit on a phone. */
static void
test_tile_sizes (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autofree SceneLayout *layout = lay_out (request_table (sizes[i][0], sizes[i][1], 4, 28));

    g_assert_cmpfloat (layout->rects[fixture_tile (0, 27)].width, ==,
                       layout->rects[fixture_tile (1, 0)].width);
    g_assert_cmpfloat (layout->rects[fixture_tile (1, 0)].width, >=, 15);
  }
}

/* What a window of 1366 x 768 leaves the table, alone and below a desktop's panel. */
static const int laptop_heights[] = { 676, 666, 634 };

enum { LAPTOP_WIDTH = 1356, PANE_WIDTH = 340, BANNER_HEIGHT = 54 };

static void
test_equal_boards_stay_put (void)
{
  for (gsize i = 0; i < 3 * G_N_ELEMENTS (laptop_heights); i++) {
    SceneLayoutRequest request =
      request_table (LAPTOP_WIDTH, laptop_heights[i / 3], RULES_MIN_SEATS + (int) i % 3, 9);
    g_autofree SceneLayout *first = NULL;

    request.is_equal = true;
    first = lay_out (request);
    for (request.main_seat = 0; request.main_seat < request.n_seats; request.main_seat++) {
      g_autofree SceneLayout *layout = lay_out (request);

      g_assert_cmpmem (layout, sizeof *layout, first, sizeof *first);
      g_assert_cmpfloat (get_tile_size (layout, request.main_seat), ==, get_tile_size (layout, 0));
      g_assert_cmpfloat (get_tile_size (layout, request.main_seat), >=, 28);
    }
  }
}

/* The same table, beside the pane if @how has bit 0, and below a banner if it has bit 1. */
static SceneLayoutRequest
crowd (SceneLayoutRequest request, int how)
{
  request.room = (SceneRect){ 0, how & 2 ? -BANNER_HEIGHT : 0, request.width, request.height };
  request.width -= how & 1 ? PANE_WIDTH : 0;
  request.height -= how & 2 ? BANNER_HEIGHT : 0;

  return request;
}

static void
test_all_boards_can_be_read (void)
{
  for (gsize i = 0; i < 3 * G_N_ELEMENTS (laptop_heights); i++) {
    SceneLayoutRequest request =
      request_table (LAPTOP_WIDTH, laptop_heights[i / 3], RULES_MIN_SEATS + (int) i % 3, 9);

    for (int how = 0; how <= 2; how++) {
      g_autofree SceneLayout *layout = lay_out (crowd (request, how));

      for (int seat = 0; seat < request.n_seats; seat++)
        g_assert_cmpfloat (get_tile_size (layout, seat), >=, 24);
    }
  }
}

static void
test_final_boards_leave_room_for_the_result (void)
{
  for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
    SceneLayoutRequest request = { LAPTOP_WIDTH, 666, n_seats, n_seats, .is_equal = true };
    g_autofree SceneLayout *alone = lay_out (request);
    g_autofree SceneLayout *beside = lay_out (crowd (request, 1));

    g_assert_cmpfloat (get_tile_size (beside, 0), ==, get_tile_size (alone, 0));
    g_assert_cmpfloat (get_tile_size (beside, 0), >=, 28);
  }
}

/* Whichever of two parts lay wholly before or above the other still does. */
static void
assert_same_order (const SceneLayout *before, const SceneLayout *after, ScenePlace a, ScenePlace b)
{
  SceneRect a0 = before->rects[a], b0 = before->rects[b];
  SceneRect a1 = after->rects[a], b1 = after->rects[b];

  if (a0.y + a0.height <= b0.y)
    g_assert_cmpfloat (a1.y + a1.height, <=, b1.y);
  else if (a0.x + a0.width <= b0.x && b0.y + b0.height > a0.y)
    g_assert_cmpfloat (a1.x + a1.width, <=, b1.x);
}

static void
test_nothing_rearranges (void)
{
  for (int i = 0; i < 3 * 2 * 3 * 4; i++) {
    static const int windows[][2] = {
      { 840, 620 }, { 1170, 720 }, { LAPTOP_WIDTH, 666 }, { 1910, 980 }
    };
    SceneLayoutRequest request =
      request_table (windows[i / 18][0], windows[i / 18][1], RULES_MIN_SEATS + i % 3, 9);
    g_autofree SceneLayout *before = NULL;
    g_autofree SceneLayout *after = NULL;
    ScenePlace parts[RULES_MAX_SEATS + 1] = { scene_part (SCENE_AREA_SOURCES, 0) };

    request.is_equal = i / 3 % 2;
    before = lay_out (request);
    request = crowd (request, 1 + i / 6 % 3);
    after = lay_out (request);
    check_layout (&request);

    g_assert_cmpint (is_disc (after, scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)), ==,
                     is_disc (before, scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)));
    for (int seat = 0; seat < request.n_seats; seat++)
      parts[seat + 1] = scene_part (SCENE_AREA_BOARD, seat);
    for (int a = 0; a <= request.n_seats; a++) {
      for (int b = 0; b <= request.n_seats; b++)
        assert_same_order (before, after, parts[a], parts[b]);
    }
  }
}

static void
test_enlarged_board_swaps_with_main (void)
{
  SceneLayoutRequest request = request_table (350, 500, 4, 9);
  g_autofree SceneLayout *before = lay_out (request);
  g_autofree SceneLayout *after = NULL;

  request.enlarged = 2;
  after = lay_out (request);
  for (int seat = 0; seat < 4; seat++)
    g_assert_cmpmem (&after->rects[scene_part (SCENE_AREA_BOARD, seat)], sizeof (SceneRect),
                     &before->rects[scene_part (SCENE_AREA_BOARD, seat % 2 ? seat : 2 - seat)],
                     sizeof (SceneRect));
}

/* Each colour lies in one row, with room for its count before it. */
static void
test_centre_is_grouped (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    SceneLayoutRequest request = request_table (sizes[i][0], sizes[i][1], 4, 28);
    g_autofree SceneLayout *layout = lay_out (request);

    for (ScenePlace place = fixture_tile (0, 1); place < fixture_tile (0, 27); place++) {
      SceneRect tile = layout->rects[place], before = layout->rects[place - 1];

      if (get_centre_kind (&request, place) == get_centre_kind (&request, place - 1))
        g_assert_true (tile.y == before.y && tile.x > before.x);
      else
        g_assert_true (tile.y > before.y
                       || tile.x >= before.x + (1 + SCENE_COUNT_WIDTH) * tile.width);
    }
  }
}

/* A widget may be given no room at all. */
static void
test_no_room (void)
{
  g_autofree SceneLayout *layout = lay_out (request_table (0, 0, 4, RULES_N_TILES));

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
  g_test_add_func ("/layout/equal-boards-stay-put", test_equal_boards_stay_put);
  g_test_add_func ("/layout/all-boards-can-be-read", test_all_boards_can_be_read);
  g_test_add_func ("/layout/final-boards-leave-room", test_final_boards_leave_room_for_the_result);
  g_test_add_func ("/layout/nothing-rearranges", test_nothing_rearranges);
  g_test_add_func ("/layout/enlarged-board-swaps-with-main", test_enlarged_board_swaps_with_main);
  g_test_add_func ("/layout/centre-is-grouped", test_centre_is_grouped);

  return g_test_run ();
}
