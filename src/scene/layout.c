/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/layout.h"

#include <glib.h>
#include <string.h>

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

/* Boards that all can read count for more than any other gain. Equal boards are also played on. */
#define READABLE_BONUS 3
#define EQUAL_GOOD_PITCH 30
#define EQUAL_MIN_PITCH 19

/* The part of a wide table that the final boards count on, as the result is about to open. */
#define BESIDE_RESULT 0.75

typedef enum { ACROSS, DOWN } Axis;

/* With equal boards, MAIN is the first half of them. */
typedef enum { SOURCES, MAIN, OTHERS, N_BLOCKS } Block;

/* One block stands alone, before or after a pair. */
typedef struct {
  bool is_equal;
  Axis axis;
  Block alone;
  bool alone_first;
  Block pair[2];
  Axis pair_axis;
  Axis boards_axis; /* within a block */
} Scheme;

/* Of two that do as well, the first is taken. */
static const Scheme schemes[] = {
  { false, ACROSS, SOURCES, true, { OTHERS, MAIN }, DOWN, ACROSS },
  { false, ACROSS, OTHERS, false, { SOURCES, MAIN }, DOWN, DOWN },
  { false, ACROSS, OTHERS, false, { SOURCES, MAIN }, ACROSS, DOWN },
  { false, DOWN, OTHERS, true, { SOURCES, MAIN }, ACROSS, ACROSS },
  { false, DOWN, OTHERS, true, { SOURCES, MAIN }, DOWN, ACROSS },
  { false, DOWN, SOURCES, true, { MAIN, OTHERS }, ACROSS, DOWN },
  { false, DOWN, MAIN, false, { SOURCES, OTHERS }, ACROSS, DOWN },

  { true, ACROSS, MAIN, true, { SOURCES, OTHERS }, ACROSS, DOWN },
  { true, DOWN, MAIN, true, { SOURCES, OTHERS }, DOWN, ACROSS },
  { true, DOWN, MAIN, true, { SOURCES, OTHERS }, DOWN, DOWN },
  { true, DOWN, SOURCES, true, { MAIN, OTHERS }, ACROSS, ACROSS },
  { true, ACROSS, SOURCES, true, { MAIN, OTHERS }, DOWN, ACROSS },
};

typedef struct {
  const Scheme *scheme;
  SceneSourcesPlan sources;
  double scales[N_BLOCKS]; /* of each block's pitch against the main board's */
  double pitch;
  double merit;
} Candidate;

/* Indexed by axis. */
typedef struct {
  double along[2];
} Size;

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

/* The block of the board that comes at @index. */
static Block
get_block (const Scheme *scheme, const SceneLayoutRequest *request, int index)
{
  return index < (scheme->is_equal ? (request->n_boards + 1) / 2 : 1) ? MAIN : OTHERS;
}

static Sizes
measure (const Candidate *candidate,
         const SceneLayoutRequest *request,
         const double pitches[N_BLOCKS],
         const double gaps[2])
{
  const Scheme *scheme = candidate->scheme;
  Sizes sizes = { 0 };

  if (request->has_sources)
    sizes.blocks[SOURCES] = (Size){ { candidate->sources.width * pitches[SOURCES],
                                      candidate->sources.height * pitches[SOURCES] } };
  for (int i = 0; i < request->n_boards; i++) {
    Block block = get_block (scheme, request, i);

    sizes.blocks[block] = join (sizes.blocks[block], measure_board (pitches[block]),
                                scheme->boards_axis, GAP * pitches[MAIN]);
  }

  sizes.pair = join (sizes.blocks[scheme->pair[0]], sizes.blocks[scheme->pair[1]],
                     scheme->pair_axis, gaps[scheme->pair_axis]);
  sizes.whole = join (sizes.blocks[scheme->alone], sizes.pair, scheme->axis, gaps[scheme->axis]);

  return sizes;
}

/* The largest pitch of the main board at which all fits into @room. */
static double
fit (const Candidate *candidate, const SceneLayoutRequest *request, SceneRect room)
{
  Size whole = measure (candidate, request, candidate->scales, (double[]){ GAP, GAP }).whole;

  return fmin (room.width / (whole.along[ACROSS] + 2 * GAP),
               room.height / (whole.along[DOWN] + 2 * GAP));
}

static void
consider (Candidate *best, Candidate *candidate, const SceneLayoutRequest *request, SceneRect room)
{
  double pitch = fit (candidate, request, room);
  double sources = pitch * candidate->scales[SOURCES];
  double others = pitch * candidate->scales[OTHERS];
  bool is_small = fmin (room.width, room.height) < SMALL_TABLE;

  candidate->pitch = pitch;
  candidate->merit = pitch * pow (sources, SOURCES_WEIGHT)
                     * pow (others, is_small ? OTHERS_WEIGHT_WHEN_SMALL : OTHERS_WEIGHT);
  if (candidate->sources.is_ring && sources >= RING_MIN_PITCH)
    candidate->merit *= RING_BONUS;
  if (others < OTHERS_MIN_PITCH)
    candidate->merit *= TOO_SMALL_PENALTY;
  if (others >= (candidate->scheme->is_equal ? EQUAL_GOOD_PITCH : SCENE_READABLE_PITCH)
      && sources >= SCENE_READABLE_PITCH)
    candidate->merit *= READABLE_BONUS;
  if (candidate->merit > best->merit)
    *best = *candidate;
}

static void
consider_scales (Candidate *best,
                 Candidate *candidate,
                 const SceneLayoutRequest *request,
                 SceneRect room)
{
  bool is_equal = candidate->scheme->is_equal;

  /* In twentieths. A main board always stands out. */
  for (int sources = 23; sources >= 14; sources--) {
    for (int others = is_equal ? 20 : 16; others >= (is_equal ? 20 : 7); others--) {
      candidate->scales[SOURCES] = sources / 20.0;
      candidate->scales[MAIN] = 1;
      candidate->scales[OTHERS] = others / 20.0;
      consider (best, candidate, request, room);
    }
  }
}

static Candidate
choose (const SceneLayoutRequest *request, SceneRect room, bool is_equal)
{
  Candidate best = { schemes, .merit = -1 };

  for (SceneShape shape = 0; shape < SCENE_N_SHAPES; shape++) {
    Candidate candidate = { .sources = scene_plan_sources (
                              shape, rules_n_factories (request->n_seats), request->has_discs) };

    /* In one row, the last factory would not lie next to the first. */
    if (shape == SCENE_SHAPE_ONE_ROW && request->has_discs)
      continue;

    for (gsize i = 0; i < G_N_ELEMENTS (schemes); i++) {
      candidate.scheme = &schemes[i];
      if (schemes[i].is_equal == is_equal)
        consider_scales (&best, &candidate, request, room);
    }
  }

  return best;
}

/* What suits @room, in the sizes that suit @table. */
static Candidate
arrange (const SceneLayoutRequest *request, SceneRect room, SceneRect table)
{
  Candidate best, same;

  /* On a phone, the final boards need all the room that the result leaves them. */
  if (!request->has_sources && fmin (room.width, room.height) < SMALL_TABLE)
    room = table;
  else if (!request->has_sources && request->n_boards > 1 && room.width > room.height)
    room.width *= BESIDE_RESULT;

  best = choose (request, room, request->is_equal);
  if (request->is_equal && request->has_sources && best.pitch < EQUAL_MIN_PITCH)
    best = choose (request, room, false);
  if (fit (&best, request, table) >= best.pitch)
    return best;

  same = best;
  best.merit = -1;
  consider_scales (&best, &same, request, table);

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

static int
get_seat (const Scheme *scheme, const SceneLayoutRequest *request, int index)
{
  if (scheme->is_equal)
    return index;
  if (index == 0 || index == request->enlarged)
    index = request->enlarged - index;

  return (request->main_seat + index) % request->n_seats;
}

static void
place_boards (SceneLayout *layout,
              const SceneLayoutRequest *request,
              const Scheme *scheme,
              SceneRect blocks[N_BLOCKS],
              const double pitches[N_BLOCKS])
{
  Axis axis = scheme->boards_axis;

  for (int i = 0; i < request->n_boards; i++) {
    Block block = get_block (scheme, request, i);

    scene_layout_place_board (layout, get_seat (scheme, request, i), get_corner (blocks[block]),
                              (int) pitches[block], request->has_clocks);
    if (request->has_discs)
      scene_layout_place_shield (layout, get_seat (scheme, request, i));
    *(axis == ACROSS ? &blocks[block].x : &blocks[block].y) +=
      measure_board (pitches[block]).along[axis] + GAP * pitches[MAIN];
  }
}

/* The start of @length, as near to @middle as it can be between 0 and @end. */
static double
settle (double length, double middle, double end, double margin)
{
  return fmax (fmin (middle - length / 2, end - margin - length), margin);
}

void
scene_layout_compute (SceneLayout *layout, const SceneLayoutRequest *request)
{
  SceneRect table = { 0, 0, request->width, request->height };
  SceneRect room = scene_rect_union (table, request->room);
  Candidate best = arrange (request, room, table);
  const Scheme *scheme = best.scheme;
  double pitches[N_BLOCKS], gaps[2];
  SceneRect blocks[N_BLOCKS], whole, pair;
  Sizes sizes;

  for (Block block = 0; block < N_BLOCKS; block++)
    pitches[block] = fmax (floor (best.pitch * best.scales[block]), 2);

  /* What room is left over goes between the blocks as much as around them. */
  gaps[ACROSS] = gaps[DOWN] = GAP * pitches[MAIN];
  sizes = measure (&best, request, pitches, gaps);
  for (Axis axis = ACROSS; request->has_sources && axis <= DOWN; axis++) {
    double used = sizes.whole.along[axis] + 2 * gaps[axis];
    double share = fmin (((axis == ACROSS ? room.width : room.height) - used) / 4,
                         ((axis == ACROSS ? table.width : table.height) - used) / 2);

    gaps[axis] += CLAMP (share, 0, (WIDEST_GAP - GAP) * pitches[MAIN]);
  }
  sizes = measure (&best, request, pitches, gaps);

  /* Nobody aims at the final boards, so they may move to the middle. */
  if (!request->has_sources)
    room = table;

  whole = (SceneRect){ 0, 0, sizes.whole.along[ACROSS], sizes.whole.along[DOWN] };
  whole.x = settle (whole.width, scene_rect_centre (room).x, table.width, GAP * pitches[MAIN]);
  whole.y = settle (whole.height, scene_rect_centre (room).y, table.height, GAP * pitches[MAIN]);
  pair = align (whole, sizes.pair, scheme->axis, !scheme->alone_first);
  blocks[scheme->alone] =
    align (whole, sizes.blocks[scheme->alone], scheme->axis, scheme->alone_first);
  for (int i = 0; i < 2; i++)
    blocks[scheme->pair[i]] =
      align (pair, sizes.blocks[scheme->pair[i]], scheme->pair_axis, i == 0);

  memset (layout, 0, sizeof *layout);
  if (request->has_sources)
    scene_layout_place_sources (layout, &best.sources, request->in_centre, request->on_factories,
                                get_corner (blocks[SOURCES]), (int) pitches[SOURCES]);
  place_boards (layout, request, scheme, blocks, pitches);
}
