/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-seat.h"
#include "scene/store.h"
#include "ui/art/ajul-tile-set.h"
#include "ui/table/ajul-palette.h"
#include "ui/table/ajul-table-enums.h"

G_BEGIN_DECLS

/* What the header of a board tells. */
typedef struct {
  char *name;
  gboolean is_you; /* and the name is only that word */
  AjulShownState state;
  int time_left; /* in seconds; -1 without a clock */
  gboolean is_hurried;
} AjulStageSeat;

/* All that the widgets of one table read in order to draw and to name themselves. */
typedef struct {
  Scene scene;
  SceneLayout layout; /* where the widgets are */
  SceneLayout goal;   /* where they end up once the boards have changed places */

  AjulCursor *cursor; /* of the game that is shown; NULL for a bare position */
  AjulTableExtent extent;
  AjulStageSeat seats[RULES_MAX_SEATS];
  int main_seat;       /* from which the table is seen */
  gboolean is_shared;  /* it has no one person to give the largest board to */
  gboolean is_cleared; /* the game has ended, and the sources have given way */
  double celebration;  /* from 0 to 1; nothing is drawn at either end */
  int turn;            /* the seat that is shown to be moving, or RULES_NO_SEAT */
  gboolean show_aids;
  gboolean swaps_boards;
  gboolean clears_each_round;
  double animation_speed;
  ScenePlace focus; /* where the keyboard is, if it is in use */

  AjulTileSet *tile_set;
  AjulTileStyle style;
  AjulPalette palette;
  PangoContext *pango;
  int scale;
  gboolean uses_textures;
  GHashTable *stamps;
  GHashTable *images;   /* NULL for an image that the batch has yet to deliver */
  GPtrArray *batch;     /* keys of the images that the painter makes */
  GAsyncQueue *painted; /* those images, in the same order */
  guint n_delivered;
  GThread *painter;
} AjulStage;

typedef struct _AjulStamp AjulStamp;

typedef void (*AjulPaintFunc) (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);

/* A picture that is painted once, at the pixels of the screen, and then only copied. */
struct _AjulStamp {
  AjulPaintFunc paint;
  int width;
  int height;
  int margin; /* how far the painting may go beyond the size, for a shadow */
  int subject;
  int detail;
};

AjulStage *ajul_stage_new (void);
void ajul_stage_free (AjulStage *self);

/* Forgets all that was painted, after a change of size, scale, style, font or tile set. */
void ajul_stage_forget (AjulStage *self);

/* Draws @stamp, stretched over @rect. The painting is kept, so it must depend on @stamp alone. */
void ajul_stage_stamp (AjulStage *self, GtkSnapshot *snapshot, AjulStamp stamp, SceneRect rect);

/* Draws @stamp at the origin, painted afresh. */
void ajul_stage_paint (AjulStage *self, GtkSnapshot *snapshot, AjulStamp stamp);

/* The kept painting of @stamp, for use in another one. */
cairo_surface_t *ajul_stage_get_image (AjulStage *self, AjulStamp stamp);

/* Has a worker paint the images that were added, in order, while this thread paints the rest of a
 * frame. Their painters may read the tile set and the style, and nothing else.
 */
void ajul_stage_add_to_batch (AjulStage *self, AjulStamp stamp);
void ajul_stage_begin_batch (AjulStage *self);

/* Waits for the worker, if there is one. Call it before the stage changes. */
void ajul_stage_end_batch (AjulStage *self);

/* The cursor's marked move, once the tiles have caught up with it; else RULES_NO_MOVE. */
RulesMove ajul_stage_get_hint (const AjulStage *self);

/* @normal_ms at the chosen speed; 0 if nothing is to be animated in @widget. */
guint ajul_stage_scale_duration (const AjulStage *self, GtkWidget *widget, guint normal_ms);

/* What the score of @seat would be if the round ended now; -1 if that is not to be shown. */
int ajul_stage_get_projection (const AjulStage *self, int seat);

static inline graphene_rect_t
ajul_to_graphene (SceneRect rect)
{
  return GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y, (float) rect.width,
                             (float) rect.height);
}

G_END_DECLS
