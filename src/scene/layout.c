/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/layout.h"

#include <glib.h>
#include <string.h>

#include "scene/layout-blocks.h"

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
  SceneSourcesPlan sources;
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

  for (SceneSourcesShape shape = 0; shape < SCENE_N_SOURCES_SHAPES; shape++) {
    Candidate candidate = { .sources = scene_plan_sources (shape, 2 * request->n_seats + 1) };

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
    scene_layout_place_sources (layout, &best.sources, request->n_in_centre,
                                get_corner (blocks[SOURCES]), (int) pitches[SOURCES]);
  if (request->n_boards > 0)
    scene_layout_place_board (layout, request->main_seat, get_corner (blocks[MAIN]),
                              (int) pitches[MAIN]);
  place_others (layout, request, blocks[OTHERS], scheme->others_axis, pitches);
}
