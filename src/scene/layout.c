/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/layout.h"

#include <glib.h>
#include <string.h>

/* All in pitches. */
#define BOARD_MARGIN 0.5
#define HEADER_HEIGHT 1.25
#define ROWS_TOP 1.55
#define WALL_LEFT 6.1
#define FLOOR_TOP 7.05
#define FACTORY_STEP 3.36
#define TRAY_PADDING 0.22
#define STRIP_GAP 0.3
#define STRIP_HEIGHT 1.5
#define STRIP_MIN_WIDTH 12.8
#define HEAP_WIDTH 5.2
#define ROUND_WIDTH 2.2

/* The factories and the centre are one block, with the bag and the lid below. */
typedef enum {
  SHAPE_RING, /* around a round centre, as on a real table */
  SHAPE_TWO_ROWS,
  SHAPE_ONE_ROW,
  N_SHAPES,
} SourcesShape;

/* In pitches, from the block's top left corner. */
typedef struct {
  double width;
  double height;
  int n_factories;
  ScenePoint factories[RULES_MAX_FACTORIES];
  SceneRect centre;
  bool is_ring;
} SourcesPlan;

/* The tile in the cell whose top left corner is at @x, @y. */
static SceneRect
tile_in_cell (double x, double y, int pitch)
{
  int inset = pitch < 16 ? 0 : (pitch + 12) / 24;
  int size = MAX (pitch - MAX (2 * inset, 1), 1);

  return (SceneRect){ x + inset, y + inset, size, size };
}

/* A part that is a row of @n locations, from @first on. */
static void
place_row (SceneLayout *layout, ScenePlace first, int n, double x, double y, int pitch)
{
  layout->rects[scene_place_parent (first)] = (SceneRect){ x, y, n * pitch, pitch };
  for (int i = 0; i < n; i++)
    layout->rects[first + i] = tile_in_cell (x + i * pitch, y, pitch);
}

void
scene_layout_place_board (SceneLayout *layout, int seat, ScenePoint corner, int pitch)
{
  double width = round (SCENE_BOARD_WIDTH * pitch);
  double left = corner.x + round (BOARD_MARGIN * pitch);

  layout->rects[scene_part (SCENE_AREA_BOARD, seat)] =
    (SceneRect){ corner.x, corner.y, width, round (SCENE_BOARD_HEIGHT * pitch) };
  layout->rects[scene_part (SCENE_AREA_SCORE, seat)] =
    (SceneRect){ corner.x, corner.y, width, round (HEADER_HEIGHT * pitch) };

  for (int row = 0; row < RULES_N_LINES; row++) {
    double y = corner.y + round (ROWS_TOP * pitch) + row * pitch;

    place_row (layout, scene_place (SCENE_AREA_ON_LINE, seat, row, 0), row + 1,
               left + (RULES_N_LINES - 1 - row) * pitch, y, pitch);
    place_row (layout, scene_place (SCENE_AREA_ON_WALL, seat, row, 0), RULES_WALL_SIZE,
               corner.x + round (WALL_LEFT * pitch), y, pitch);
  }

  place_row (layout, scene_part (SCENE_AREA_ON_FLOOR, seat), RULES_FLOOR_SIZE, left,
             corner.y + round (FLOOR_TOP * pitch), pitch);
}

/* Each factory can leave three tiles, and there is the marker. */
static int
count_fullest_centre (int n_factories)
{
  return (RULES_FACTORY_SIZE - 1) * n_factories + 1;
}

static int
divide_up (int a, int b)
{
  return (a + b - 1) / b;
}

static int
count_square_columns (int n_tiles)
{
  return (int) ceil (sqrt (n_tiles));
}

/* The diameter of the circle around @n_tiles in a block that is as square as can be. */
static double
measure_square (int n_tiles)
{
  int n_columns = count_square_columns (n_tiles);

  return hypot (n_columns, divide_up (n_tiles, n_columns));
}

static void
plan_ring (SourcesPlan *plan)
{
  double dish = measure_square (count_fullest_centre (plan->n_factories)) + 0.1;
  double radius = (dish + SCENE_FACTORY_WIDTH) / 2 + 0.12;
  double top = radius + SCENE_FACTORY_WIDTH / 2;

  plan->width = STRIP_MIN_WIDTH;
  for (int i = 0; i < plan->n_factories; i++) {
    double angle = 2 * G_PI * i / plan->n_factories;

    plan->factories[i] = (ScenePoint){ radius * sin (angle), top - radius * cos (angle) };
    plan->width = fmax (plan->width, 2 * plan->factories[i].x + SCENE_FACTORY_WIDTH);
    plan->height = fmax (plan->height, plan->factories[i].y + SCENE_FACTORY_WIDTH / 2);
  }

  for (int i = 0; i < plan->n_factories; i++)
    plan->factories[i].x += plan->width / 2;
  plan->centre = scene_rect_around ((ScenePoint){ plan->width / 2, top }, dish, dish);
  plan->is_ring = true;
}

/* A second row is one factory shorter, and nestles between those of the first. */
static void
plan_rows (SourcesPlan *plan, int n_rows)
{
  const double row_step = FACTORY_STEP * sqrt (3) / 2;
  int n_first = divide_up (plan->n_factories, n_rows);
  int n_tray_rows;

  plan->width = fmax (STRIP_MIN_WIDTH, (n_first - 1) * FACTORY_STEP + SCENE_FACTORY_WIDTH);
  for (int i = 0; i < plan->n_factories; i++) {
    int row = i / n_first;
    double column = i % n_first - (n_first - 1 - row) / 2.0;

    plan->factories[i] = (ScenePoint){ plan->width / 2 + column * FACTORY_STEP,
                                       SCENE_FACTORY_WIDTH / 2 + row * row_step };
  }

  n_tray_rows = divide_up (count_fullest_centre (plan->n_factories), (int) plan->width - 1);
  plan->centre = (SceneRect){ 0, SCENE_FACTORY_WIDTH + (n_rows - 1) * row_step + STRIP_GAP,
                              plan->width, n_tray_rows + 2 * TRAY_PADDING };
  plan->height = plan->centre.y + plan->centre.height;
}

static SourcesPlan
plan_sources (SourcesShape shape, int n_factories)
{
  SourcesPlan plan = { .n_factories = n_factories };

  if (shape == SHAPE_RING)
    plan_ring (&plan);
  else
    plan_rows (&plan, shape == SHAPE_TWO_ROWS ? 2 : 1);
  plan.height += STRIP_GAP + STRIP_HEIGHT;

  return plan;
}

/* Rows of tiles in the middle of a source. */
static void
place_tiles (SceneLayout *layout, int source, int n_tiles, int n_columns, int pitch)
{
  ScenePoint middle = scene_rect_centre (layout->rects[scene_part (SCENE_AREA_SOURCE, source)]);
  int n_rows = divide_up (n_tiles, n_columns);

  for (int i = 0; i < n_tiles; i++) {
    int row = i / n_columns;
    int n_in_row = MIN (n_columns, n_tiles - row * n_columns);

    layout->rects[scene_place (SCENE_AREA_ON_SOURCE, source, 0, i)] =
      tile_in_cell (round (middle.x + (i % n_columns - n_in_row / 2.0) * pitch),
                    round (middle.y + (row - n_rows / 2.0) * pitch), pitch);
  }
}

/* The tiles gather in the middle. More than a game can put there shrink until they fit. */
static void
place_centre_tiles (SceneLayout *layout, bool is_round, int n_tiles, int pitch)
{
  SceneRect centre = layout->rects[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)];
  int n_rows;

  if (is_round) {
    pitch = CLAMP ((int) (centre.width / measure_square (n_tiles)), 1, pitch);
    place_tiles (layout, RULES_CENTRE, n_tiles, count_square_columns (n_tiles), pitch);
    return;
  }

  for (;; pitch--) {
    n_rows = divide_up (n_tiles, MAX ((int) (centre.width / pitch - 0.9), 1));
    if (pitch == 1 || n_rows * pitch <= centre.height)
      break;
  }
  place_tiles (layout, RULES_CENTRE, n_tiles, divide_up (n_tiles, n_rows), pitch);
}

static SceneRect
to_pixels (SceneRect rect, ScenePoint corner, int pitch)
{
  /* An even size has its middle on a pixel's corner, so that tiles sit evenly around it. */
  return (SceneRect){ corner.x + round (rect.x * pitch), corner.y + round (rect.y * pitch),
                      2 * round (rect.width * pitch / 2), 2 * round (rect.height * pitch / 2) };
}

static void
place_sources (SceneLayout *layout,
               const SourcesPlan *plan,
               int n_in_centre,
               ScenePoint corner,
               int pitch)
{
  SceneRect *all = &layout->rects[scene_part (SCENE_AREA_SOURCES, 0)];
  double strip_top = plan->height - STRIP_HEIGHT;
  double heap_offset = (STRIP_MIN_WIDTH - HEAP_WIDTH) / 2;
  ScenePoint strip = { plan->width / 2, strip_top + STRIP_HEIGHT / 2 };
  SceneRect heap = scene_rect_around (strip, HEAP_WIDTH, STRIP_HEIGHT);

  *all = to_pixels (plan->centre, corner, pitch);
  layout->rects[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)] = *all;
  if (n_in_centre > 0)
    place_centre_tiles (layout, plan->is_ring, n_in_centre, pitch);

  for (int i = 0; i < plan->n_factories; i++) {
    SceneRect factory =
      to_pixels (scene_rect_around (plan->factories[i], SCENE_FACTORY_WIDTH, SCENE_FACTORY_WIDTH),
                 corner, pitch);

    layout->rects[scene_part (SCENE_AREA_SOURCE, i + 1)] = factory;
    place_tiles (layout, i + 1, RULES_FACTORY_SIZE, 2, pitch);
    *all = scene_rect_union (*all, factory);
  }

  layout->rects[scene_part (SCENE_AREA_BAG, 0)] =
    to_pixels (scene_rect_move (heap, (ScenePoint){ -heap_offset, 0 }), corner, pitch);
  layout->rects[scene_part (SCENE_AREA_LID, 0)] =
    to_pixels (scene_rect_move (heap, (ScenePoint){ heap_offset, 0 }), corner, pitch);
  layout->rects[scene_part (SCENE_AREA_ROUND, 0)] =
    to_pixels (scene_rect_around (strip, ROUND_WIDTH, STRIP_HEIGHT), corner, pitch);
}

/* The least room between blocks and around them, and the most between them, in pitches. */
#define GAP 0.32
#define WIDEST_GAP 1.1

/* How much the size of each block's tiles counts, against that of the main board's. On a small
 * table, the tiles that must be hit come first.
 */
#define SOURCES_WEIGHT 0.9
#define OTHERS_WEIGHT 0.75
#define OTHERS_WEIGHT_WHEN_SMALL 0.45
#define SMALL_TABLE 480

/* A ring of factories is worth some room, as long as its tiles are large enough for a finger. */
#define RING_BONUS 1.25
#define RING_MIN_PITCH 26

/* Below this pitch, the tiles on the other boards can hardly be told apart. */
#define OTHERS_MIN_PITCH 9
#define TOO_SMALL_PENALTY 0.75

typedef enum { ACROSS, DOWN } Axis;
typedef enum { SOURCES, MAIN, OTHERS, N_BLOCKS } Block;

/* One block stands alone, before or after a pair that lies along the other axis. */
typedef struct {
  Axis axis;
  Block alone;
  bool alone_first;
  Block pair[2];
  Axis others_axis;
} Scheme;

static const Scheme schemes[] = {
  { ACROSS, SOURCES, true, { OTHERS, MAIN }, ACROSS },
  { ACROSS, OTHERS, false, { SOURCES, MAIN }, DOWN },
  { DOWN, OTHERS, true, { SOURCES, MAIN }, ACROSS },
  { DOWN, SOURCES, true, { MAIN, OTHERS }, DOWN },
  { DOWN, MAIN, false, { SOURCES, OTHERS }, DOWN },
};

typedef struct {
  Scheme scheme;
  bool in_line; /* the pair lies along the same axis, so that the three make one row or column */
  SourcesPlan sources;
  double scales[N_BLOCKS]; /* of each block's pitch against the main board's */
  double pitch;
  double merit;
} Candidate;

/* Indexed by axis. */
typedef struct {
  double along[2];
} Size;

static Axis
get_pair_axis (const Candidate *candidate)
{
  return candidate->in_line ? candidate->scheme.axis : !candidate->scheme.axis;
}

static Size
join (Size a, Size b, Axis axis, double gap)
{
  Size size;

  if (a.along[axis] == 0 || b.along[axis] == 0)
    gap = 0;
  size.along[axis] = a.along[axis] + gap + b.along[axis];
  size.along[!axis] = fmax (a.along[!axis], b.along[!axis]);

  return size;
}

static Size
measure_board (double pitch)
{
  return (Size){ { SCENE_BOARD_WIDTH * pitch, SCENE_BOARD_HEIGHT * pitch } };
}

/* The sizes of the blocks, of the pair and of the whole, for given pitches. */
typedef struct {
  Size blocks[N_BLOCKS];
  Size pair;
  Size whole;
} Sizes;

static Sizes
measure (const Candidate *candidate,
         const SceneLayoutRequest *request,
         const double pitches[N_BLOCKS],
         const double gaps[2])
{
  const Scheme *scheme = &candidate->scheme;
  Axis pair_axis = get_pair_axis (candidate);
  Sizes sizes = { 0 };

  if (request->has_sources)
    sizes.blocks[SOURCES] = (Size){ { candidate->sources.width * pitches[SOURCES],
                                      candidate->sources.height * pitches[SOURCES] } };
  if (request->n_boards > 0)
    sizes.blocks[MAIN] = measure_board (pitches[MAIN]);
  for (int i = 1; i < request->n_boards; i++)
    sizes.blocks[OTHERS] = join (sizes.blocks[OTHERS], measure_board (pitches[OTHERS]),
                                 scheme->others_axis, GAP * pitches[MAIN]);

  sizes.pair =
    join (sizes.blocks[scheme->pair[0]], sizes.blocks[scheme->pair[1]], pair_axis, gaps[pair_axis]);
  sizes.whole = join (sizes.blocks[scheme->alone], sizes.pair, scheme->axis, gaps[scheme->axis]);

  return sizes;
}

static void
consider (Candidate *best, Candidate *candidate, const SceneLayoutRequest *request)
{
  Size whole = measure (candidate, request, candidate->scales, (double[]){ GAP, GAP }).whole;
  double pitch = fmin (request->width / (whole.along[ACROSS] + 2 * GAP),
                       request->height / (whole.along[DOWN] + 2 * GAP));
  bool is_small = MIN (request->width, request->height) < SMALL_TABLE;

  candidate->pitch = pitch;
  candidate->merit =
    pitch * pow (pitch * candidate->scales[SOURCES], SOURCES_WEIGHT)
    * pow (pitch * candidate->scales[OTHERS], is_small ? OTHERS_WEIGHT_WHEN_SMALL : OTHERS_WEIGHT);
  if (candidate->sources.is_ring && pitch * candidate->scales[SOURCES] >= RING_MIN_PITCH)
    candidate->merit *= RING_BONUS;
  if (pitch * candidate->scales[OTHERS] < OTHERS_MIN_PITCH)
    candidate->merit *= TOO_SMALL_PENALTY;
  if (candidate->merit > best->merit)
    *best = *candidate;
}

static void
consider_scales (Candidate *best, Candidate *candidate, const SceneLayoutRequest *request)
{
  /* In twentieths. The main board always stands out. */
  for (int sources = 23; sources >= 14; sources--) {
    for (int others = 16; others >= 7; others--) {
      candidate->scales[SOURCES] = sources / 20.0;
      candidate->scales[MAIN] = 1;
      candidate->scales[OTHERS] = others / 20.0;
      consider (best, candidate, request);
    }
  }
}

static Candidate
choose (const SceneLayoutRequest *request)
{
  Candidate best = { .merit = -1 };

  for (SourcesShape shape = 0; shape < N_SHAPES; shape++) {
    Candidate candidate = { .sources = plan_sources (shape, 2 * request->n_seats + 1) };

    for (gsize i = 0; i < G_N_ELEMENTS (schemes); i++) {
      candidate.scheme = schemes[i];
      candidate.in_line = false;
      consider_scales (&best, &candidate, request);

      /* In one line, only these keep the sources next to the main board. */
      candidate.in_line = true;
      if (schemes[i].alone == OTHERS)
        consider_scales (&best, &candidate, request);
    }
  }

  return best;
}

/* The corner of a box of @size at the start or the end of @room, in its middle on the other axis.
 */
static SceneRect
align (SceneRect room, Size size, Axis axis, bool at_start)
{
  SceneRect rect =
    scene_rect_around (scene_rect_centre (room), size.along[ACROSS], size.along[DOWN]);

  if (axis == ACROSS)
    rect.x = at_start ? room.x : room.x + room.width - rect.width;
  else
    rect.y = at_start ? room.y : room.y + room.height - rect.height;

  return rect;
}

static ScenePoint
get_corner (SceneRect rect)
{
  return (ScenePoint){ round (rect.x), round (rect.y) };
}

static void
place_others (SceneLayout *layout,
              const SceneLayoutRequest *request,
              SceneRect block,
              Axis axis,
              const double pitches[N_BLOCKS])
{
  double step = measure_board (pitches[OTHERS]).along[axis] + GAP * pitches[MAIN];

  for (int i = 1; i < request->n_boards; i++) {
    scene_layout_place_board (layout, (request->main_seat + i) % request->n_seats,
                              get_corner (block), (int) pitches[OTHERS]);
    *(axis == ACROSS ? &block.x : &block.y) += step;
  }
}

void
scene_layout_compute (SceneLayout *layout, const SceneLayoutRequest *request)
{
  Candidate best = choose (request);
  const Scheme *scheme = &best.scheme;
  SceneRect room = { 0, 0, request->width, request->height };
  double pitches[N_BLOCKS];
  double gaps[2] = { GAP * best.pitch, GAP * best.pitch };
  SceneRect blocks[N_BLOCKS], whole, pair;
  Sizes sizes;

  for (Block block = 0; block < N_BLOCKS; block++)
    pitches[block] = fmax (floor (best.pitch * best.scales[block]), 2);

  /* What room is left over goes between the blocks as much as around them. */
  sizes = measure (&best, request, pitches, gaps);
  for (Axis axis = ACROSS; axis <= DOWN; axis++) {
    double spare = (axis == ACROSS ? room.width : room.height) - sizes.whole.along[axis];

    gaps[axis] += CLAMP ((spare - 2 * gaps[axis]) / 4, 0, (WIDEST_GAP - GAP) * best.pitch);
  }
  sizes = measure (&best, request, pitches, gaps);

  whole = scene_rect_around (scene_rect_centre (room), sizes.whole.along[ACROSS],
                             sizes.whole.along[DOWN]);
  pair = align (whole, sizes.pair, scheme->axis, !scheme->alone_first);
  blocks[scheme->alone] =
    align (whole, sizes.blocks[scheme->alone], scheme->axis, scheme->alone_first);
  for (int i = 0; i < 2; i++)
    blocks[scheme->pair[i]] =
      align (pair, sizes.blocks[scheme->pair[i]], get_pair_axis (&best), i == 0);

  memset (layout, 0, sizeof *layout);
  if (request->has_sources)
    place_sources (layout, &best.sources, request->n_in_centre, get_corner (blocks[SOURCES]),
                   (int) pitches[SOURCES]);
  if (request->n_boards > 0)
    scene_layout_place_board (layout, request->main_seat, get_corner (blocks[MAIN]),
                              (int) pitches[MAIN]);
  place_others (layout, request, blocks[OTHERS], scheme->others_axis, pitches);
}
