/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
  double x;
  double y;
} ScenePoint;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} SceneRect;

static inline bool
scene_rect_is_empty (SceneRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline ScenePoint
scene_rect_centre (SceneRect rect)
{
  return (ScenePoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline SceneRect
scene_rect_around (ScenePoint centre, double width, double height)
{
  return (SceneRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static inline bool
scene_rect_contains (SceneRect rect, ScenePoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y
         && point.y < rect.y + rect.height;
}

static inline SceneRect
scene_rect_grow (SceneRect rect, double by)
{
  return (SceneRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

static inline SceneRect
scene_rect_move (SceneRect rect, ScenePoint by)
{
  return (SceneRect){ rect.x + by.x, rect.y + by.y, rect.width, rect.height };
}

/* An empty rectangle adds nothing. */
static inline SceneRect
scene_rect_union (SceneRect a, SceneRect b)
{
  double x = fmin (a.x, b.x);
  double y = fmin (a.y, b.y);

  if (scene_rect_is_empty (a) || scene_rect_is_empty (b))
    return scene_rect_is_empty (a) ? b : a;

  return (SceneRect){ x, y, fmax (a.x + a.width, b.x + b.width) - x,
                      fmax (a.y + a.height, b.y + b.height) - y };
}

/* From @a at 0 to @b at 1. */
static inline SceneRect
scene_rect_mix (SceneRect a, SceneRect b, double t)
{
  return (SceneRect){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t,
                      a.width + (b.width - a.width) * t, a.height + (b.height - a.height) * t };
}

/* On whole pixels, where edges are sharp and images need no filtering. */
static inline SceneRect
scene_rect_round (SceneRect rect)
{
  return (SceneRect){ floor (rect.x + 0.5), floor (rect.y + 0.5), round (rect.width),
                      round (rect.height) };
}
