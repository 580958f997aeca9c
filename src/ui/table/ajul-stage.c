/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-stage.h"

#include "rules/legal.h"
#include "scene/preview.h"
#include "ui/ajul-compat.h"

static guint
stamp_hash (gconstpointer key)
{
  const AjulStamp *stamp = key;

  return (((guint) stamp->width * 131 + stamp->height) * 31 + stamp->subject) * 31 + stamp->detail;
}

static gboolean
stamp_equal (gconstpointer first, gconstpointer second)
{
  const AjulStamp *a = first;
  const AjulStamp *b = second;

  return a->paint == b->paint && a->width == b->width && a->height == b->height
         && a->margin == b->margin && a->subject == b->subject && a->detail == b->detail;
}

AjulStage *
ajul_stage_new (void)
{
  AjulStage *self = g_new0 (AjulStage, 1);

  scene_init (&self->scene);
  self->turn = RULES_NO_SEAT;
  self->show_aids = TRUE;
  self->animation_speed = 1;
  self->tile_set = ajul_tile_set_new ();
  self->palette = ajul_palette_get (self->style);
  self->scale = 1;
  self->stamps =
    g_hash_table_new_full (stamp_hash, stamp_equal, g_free, (GDestroyNotify) gsk_render_node_unref);
  self->images =
    g_hash_table_new_full (stamp_hash, stamp_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  self->batch = g_ptr_array_new ();
  self->painted = g_async_queue_new ();

  return self;
}

void
ajul_stage_free (AjulStage *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_free (self->seats[seat].name);
  g_object_unref (self->tile_set);
  g_clear_object (&self->pango);
  g_hash_table_unref (self->stamps);
  g_hash_table_unref (self->images);
  g_ptr_array_unref (self->batch);
  g_async_queue_unref (self->painted);
  g_free (self);
}

void
ajul_stage_forget (AjulStage *self)
{
  g_hash_table_remove_all (self->stamps);
  g_hash_table_remove_all (self->images);
}

static cairo_surface_t *
paint_image (AjulStage *self, const AjulStamp *stamp)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, MAX (stamp->width + 2 * stamp->margin, 1) * self->scale,
    MAX (stamp->height + 2 * stamp->margin, 1) * self->scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, self->scale, self->scale);
  cr = cairo_create (image);
  cairo_translate (cr, stamp->margin, stamp->margin);
  stamp->paint (cr, self, stamp);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  return image;
}

static GskRenderNode *
new_texture_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
    cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
    cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
    cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
new_cairo_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);

  return node;
}

/* A graphics card keeps a texture, but would be sent a cairo node again for each frame. The cairo
 * renderer is the other way round: it copies every texture, even one that has no part in the frame.
 */
static GskRenderNode *
paint_node (AjulStage *self, const AjulStamp *stamp)
{
  graphene_rect_t bounds = ajul_to_graphene (
    scene_rect_grow ((SceneRect){ 0, 0, stamp->width, stamp->height }, stamp->margin));
  cairo_surface_t *image = paint_image (self, stamp);
  GskRenderNode *node =
    self->uses_textures ? new_texture_node (image, &bounds) : new_cairo_node (image, &bounds);

  cairo_surface_destroy (image);

  return node;
}

void
ajul_stage_stamp (AjulStage *self, GtkSnapshot *snapshot, AjulStamp stamp, SceneRect rect)
{
  GskRenderNode *node;

  if (stamp.width <= 0 || stamp.height <= 0 || scene_rect_is_empty (rect))
    return;

  node = g_hash_table_lookup (self->stamps, &stamp);
  if (node == NULL) {
    node = paint_node (self, &stamp);
    g_hash_table_insert (self->stamps, g_memdup2 (&stamp, sizeof stamp), node);
  }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) rect.x, (float) rect.y));
  gtk_snapshot_scale (snapshot, (float) rect.width / stamp.width,
                      (float) rect.height / stamp.height);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

void
ajul_stage_paint (AjulStage *self, GtkSnapshot *snapshot, AjulStamp stamp)
{
  GskRenderNode *node = paint_node (self, &stamp);

  gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}

static gpointer
batch_thread (gpointer data)
{
  AjulStage *self = data;

  for (guint i = 0; i < self->batch->len; i++)
    g_async_queue_push (self->painted, paint_image (self, self->batch->pdata[i]));

  return NULL;
}

void
ajul_stage_add_to_batch (AjulStage *self, AjulStamp stamp)
{
  if (stamp.width > 0 && !g_hash_table_contains (self->images, &stamp)) {
    AjulStamp *key = g_memdup2 (&stamp, sizeof stamp);

    g_hash_table_insert (self->images, key, NULL);
    g_ptr_array_add (self->batch, key);
  }
}

void
ajul_stage_begin_batch (AjulStage *self)
{
  self->painter = g_thread_new ("ajul-paint", batch_thread, self);
}

static void
await_delivery (AjulStage *self)
{
  const AjulStamp *stamp = self->batch->pdata[self->n_delivered++];

  g_hash_table_insert (self->images, g_memdup2 (stamp, sizeof *stamp),
                       g_async_queue_pop (self->painted));
}

void
ajul_stage_end_batch (AjulStage *self)
{
  while (self->n_delivered < self->batch->len)
    await_delivery (self);

  g_clear_pointer (&self->painter, g_thread_join);
  g_ptr_array_set_size (self->batch, 0);
  self->n_delivered = 0;
}

cairo_surface_t *
ajul_stage_get_image (AjulStage *self, AjulStamp stamp)
{
  gpointer image = NULL;

  while (g_hash_table_lookup_extended (self->images, &stamp, NULL, &image) && image == NULL)
    await_delivery (self);

  if (image == NULL) {
    image = paint_image (self, &stamp);
    g_hash_table_insert (self->images, g_memdup2 (&stamp, sizeof stamp), image);
  }

  return image;
}

RulesMove
ajul_stage_get_hint (const AjulStage *self)
{
  const RulesPosition *shown = &self->scene.position;
  RulesMove hint = self->cursor != NULL ? ajul_marks_get_move (ajul_cursor_get_marks (self->cursor))
                                        : RULES_NO_MOVE;

  if (hint == RULES_NO_MOVE
      || !rules_position_equal (ajul_game_get_position (ajul_cursor_get_game (self->cursor)), shown)
      || rules_check_move (shown, hint) != RULES_MOVE_LEGAL)
    return RULES_NO_MOVE;

  return hint;
}

guint
ajul_stage_scale_duration (const AjulStage *self, GtkWidget *widget, guint normal_ms)
{
  /* So that the tiniest speed still gives a duration that fits its type. */
  const double lowest_speed = 0.01;

  if (self->animation_speed <= 0 || !gtk_widget_get_mapped (widget)
      || !ajul_compat_allows_motion (widget))
    return 0;

  return (guint) (normal_ms / MAX (self->animation_speed, lowest_speed));
}

int
ajul_stage_get_projection (const AjulStage *self, int seat)
{
  const RulesPosition *position = &self->scene.position;
  int score = scene_preview_score (position, seat);

  /* While the walls are tiled, the score itself is on its way there. */
  if (!self->show_aids || position->offers == 0 || score == position->boards[seat].score)
    return -1;

  return score;
}
