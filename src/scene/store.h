/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/layout.h"
#include "scene/pairing.h"
#include "scene/trail.h"

/* The store of all that is on the table: anchors and drop targets by their place, the 101 sprites,
 * and the labels. They are plain data for a view to read. It changes them through the functions
 * here and in input.h, then calls scene_update().
 */

/* The view order: the lower the number, the nearer the eye. */
typedef enum {
  SCENE_LAYER_LABELS = -2,
  SCENE_LAYER_MOVING = -1,
  SCENE_LAYER_RESTING = 0,
} SceneLayer;

typedef enum {
  SCENE_MOTION_NONE,
  SCENE_MOTION_DRAGGED,
  SCENE_MOTION_RETURNING, /* from a drag that came to nothing */
  SCENE_MOTION_DROPPED,   /* it waits where it was let go, until its move is played or rejected */
  SCENE_MOTION_FLYING,
} SceneMotion;

/* A tile. It is drawn at `rect` plus `translation`. */
typedef struct {
  int kind;
  ScenePlace location;
  SceneRect rect;
  ScenePoint translation;
  SceneLayer layer;
  double opacity; /* 0 off the board */

  SceneMotion motion;
  ScenePlace heap;  /* off the board: the bag or the lid */
  ScenePlace frame; /* the part that `start` is measured against, so that it follows a resize */
  SceneRect start;  /* where a flight begins, in fractions of the frame */
  ScenePoint slack; /* the translation that a return begins with */
} SceneSprite;

typedef enum {
  SCENE_LABEL_POINTS, /* what a wall tile earned */
  SCENE_LABEL_BONUS,  /* of a row or a column */
  SCENE_LABEL_COLOUR_BONUS,
  SCENE_LABEL_LETTER, /* names a colour on a source */
  SCENE_LABEL_COUNT,  /* of a colour in the centre */
} SceneLabelKind;

typedef struct {
  SceneLabelKind kind;
  SceneRect rect;
  SceneLayer layer;
  int colour;
  int points;
} SceneLabel;

/* What is shown of one seat besides its tiles. */
typedef struct {
  guint8 points[RULES_N_CELLS];
  guint8 row_bonuses; /* a bit for each */
  guint8 column_bonuses;
  guint8 colour_bonuses;
  int counted_from; /* the score before the present pack */
} SceneSeat;

/* What a person is in the middle of. See input.h. */
typedef struct {
  int source;        /* or SCENE_NO_SOURCE */
  int colour;        /* or RULES_NO_TILE, until one is picked */
  RulesMove pending; /* it waits to be confirmed */
  ScenePlace aim;    /* what the pointer is over, or the keyboard is on */
  int n_prefix_keys; /* how many keys of a typed W move are still to come before its column */

  bool is_pressed;
  bool is_dragging;
  bool was_picked; /* the tiles under the press were selected before it */
  ScenePlace pressed;
  ScenePoint press;
  ScenePoint travel;
} SceneSelection;

enum {
  SCENE_NO_SOURCE = -1,
  SCENE_MAX_LABELS = RULES_N_TILES + RULES_N_COLOURS + RULES_MAX_SEATS * 3 * RULES_WALL_SIZE,
};

typedef struct {
  RulesPosition position;
  SceneArrangement arrangement;
  SceneLayout anchors;
  guint8 accepts[SCENE_N_PLACES]; /* bit c: a move can bring colour c here now */
  SceneSprite sprites[RULES_N_TILES];
  SceneLabel labels[SCENE_MAX_LABELS];
  int n_labels;

  SceneSeat seats[RULES_MAX_SEATS];
  SceneTrail trail;
  RulesDiscs old_discs;   /* as they lay before the present pack */
  ScenePlace shield_from; /* where the shield lay before it, if it flies; else SCENE_NOWHERE */
  int scoring_seat;       /* whose wall or floor the present pack is about, or RULES_NO_SEAT */
  guint32 scoring_cells;
  int scoring_points;

  double progress;        /* of the present pack, from 0 to 1 */
  double return_progress; /* likewise, of tiles that return from a drag */

  int input_seat;    /* for whom a person may move, or RULES_NO_SEAT */
  int enlarged_seat; /* whose board was tapped to be read, or RULES_NO_SEAT */
  bool shows_letters;
  bool confirms;
  bool is_restricted;
  RulesMove allowed; /* the one move that a restriction leaves, or RULES_NO_MOVE */
  SceneSelection selection;
} Scene;

/* An empty table for two, with no restriction. */
void scene_init (Scene *scene);

/* Shows @position at once, with no labels or marks. */
void scene_reset (Scene *scene, const RulesPosition *position);

/* Starts the flights to @position, and drops the selection. They run as `progress` rises from 0.
 * Returns whether anything moves.
 */
bool scene_move_tiles (Scene *scene, const RulesPosition *position);

/* The tiles of the selection follow the pointer from now on. */
void scene_lift_sprites (Scene *scene);

/* Folds the translation of the dragged tiles into their layout position, above @target. */
void scene_drop_sprites (Scene *scene, ScenePlace target);

/* Sends home the tiles that are in @motion: dragged or dropped. */
void scene_return_sprites (Scene *scene, SceneMotion motion);

/* Starts to show one pack of actions. Returns whether it has anything to animate. */
bool scene_begin_pack (Scene *scene, const AjulAction *actions, guint n_actions);

/* Puts whatever the pack set in motion in its place. */
void scene_end_pack (Scene *scene);

/* Takes labels and marks from the history up to @node instead of from packs. */
void scene_recall (Scene *scene, const AjulNode *node);

/* Works out the rectangles and layers of sprites and labels. */
void scene_update (Scene *scene);

/* The score of @seat, as far as it has been counted. */
int scene_get_score (const Scene *scene, int seat);

/* Where the shield is seen, once it has left its factory or while it returns; else empty. */
SceneRect scene_get_shield_rect (const Scene *scene);

/* Fills in what @request has to know of the position and its tiles. */
void scene_describe_table (const Scene *scene, SceneLayoutRequest *request);

int scene_count_on_source (const Scene *scene, int source);

/* The first location of @kind on @source, or SCENE_NOWHERE. */
ScenePlace scene_find_on_source (const Scene *scene, int source, int kind);

/* The distance between neighbouring tiles on the board of @seat. */
static inline double
scene_get_pitch (const Scene *scene, int seat)
{
  return scene->anchors.rects[scene_part (SCENE_AREA_FLOOR, seat)].height;
}
