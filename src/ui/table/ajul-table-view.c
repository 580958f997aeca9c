/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/table/ajul-paint.h"
#include "ui/table/ajul-table-view-private.h"

G_DEFINE_FINAL_TYPE (AjulTableView, ajul_table_view, GTK_TYPE_WIDGET)

enum {
  PROP_0,
  PROP_PLAYBACK,
  PROP_TILE_SET,
  PROP_ANIMATION_SPEED,
  PROP_SHOW_AIDS,
  PROP_CONFIRM_MOVES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
ajul_table_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  static const int natural_sizes[][2] = {
    [AJUL_TABLE_EXTENT_ALL] = { 960, 600 },
    [AJUL_TABLE_EXTENT_SOURCES] = { 360, 300 },
    [AJUL_TABLE_EXTENT_FIRST_BOARD] = { 344, 260 },
  };

  *minimum = 0;
  *natural = natural_sizes[AJUL_TABLE_VIEW (widget)->extent][orientation];
}

static void
ajul_table_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AjulTableView *self = AJUL_TABLE_VIEW (widget);

  ajul_table_view_allocate (self, width, height);
  if (self->player != NULL && !self->is_subscribed && gtk_widget_get_realized (widget))
    gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (widget),
                                   GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void
ajul_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulTableView *self = AJUL_TABLE_VIEW (widget);

  /* A part of a table is an illustration, and lies on its page. */
  if (self->extent == AJUL_TABLE_EXTENT_ALL)
    gtk_snapshot_append_color (
      snapshot, &self->stage->palette->table,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  if (gtk_widget_get_visible (self->overlay))
    ajul_paint_ahead (self->stage);
  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->snapshot (widget, snapshot);
  ajul_stage_end_batch (self->stage);
}

/* Anchors mean nothing before the first layout, and widgets cannot change during one. So the view
 * subscribes just after it, in time for the same frame.
 */
static void
ajul_table_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->realize (widget);

  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout",
                           G_CALLBACK (ajul_table_view_subscribe), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ajul_table_view_restyle (AJUL_TABLE_VIEW (widget));
}

static void
ajul_table_view_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget),
                                        ajul_table_view_subscribe, widget);

  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->unrealize (widget);
}

static void
ajul_table_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->root (widget);

  ajul_table_view_listen_to_window (AJUL_TABLE_VIEW (widget), TRUE);
}

static void
ajul_table_view_unroot (GtkWidget *widget)
{
  ajul_table_view_listen_to_window (AJUL_TABLE_VIEW (widget), FALSE);

  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->unroot (widget);
}

static void
ajul_table_view_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->system_setting_changed (widget, setting);

  ajul_table_view_restyle (AJUL_TABLE_VIEW (widget));
}

static gboolean
ajul_table_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  AjulTableView *self = AJUL_TABLE_VIEW (widget);
  gboolean used_keyboard = self->uses_keyboard;
  gboolean has_moved = ajul_table_view_move_focus (self, direction);

  /* A window that opens looks for its first focus in this way too, with no key pressed. */
  if (!gtk_widget_get_mapped (widget) || !self->has_layout) {
    self->uses_keyboard = used_keyboard;
    ajul_table_view_show_focus (self);
  }

  return has_moved;
}

static gboolean
ajul_table_view_grab_focus (GtkWidget *widget)
{
  AjulTableView *self = AJUL_TABLE_VIEW (widget);

  return ajul_table_view_get_focus (self) != SCENE_NOWHERE
         || ajul_table_view_focus_start (self, SCENE_NOWHERE);
}

static void
set_tile_set (AjulTableView *self, AjulTileSet *tile_set)
{
  if (!g_set_object (&self->tile_set, tile_set))
    return;

  g_object_unref (self->stage->tile_set);
  self->stage->tile_set = tile_set != NULL ? g_object_ref (tile_set) : ajul_tile_set_new ();
  ajul_table_view_restyle (self);
}

static void
ajul_table_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AjulTableView *self = AJUL_TABLE_VIEW (object);

  switch (id) {
  case PROP_PLAYBACK:
    ajul_table_view_set_playback (self, g_value_get_object (value));
    break;
  case PROP_TILE_SET:
    set_tile_set (self, g_value_get_object (value));
    break;
  case PROP_ANIMATION_SPEED:
    self->animation_speed = g_value_get_double (value);
    break;
  case PROP_SHOW_AIDS:
    self->stage->show_aids = g_value_get_boolean (value);
    ajul_table_view_refresh (self);
    ajul_table_view_restyle (self);
    break;
  case PROP_CONFIRM_MOVES:
    self->stage->scene.confirms = g_value_get_boolean (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
ajul_table_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulTableView *self = AJUL_TABLE_VIEW (object);

  switch (id) {
  case PROP_PLAYBACK:
    g_value_set_object (value, self->player);
    break;
  case PROP_TILE_SET:
    g_value_set_object (value, self->tile_set);
    break;
  case PROP_ANIMATION_SPEED:
    g_value_set_double (value, self->animation_speed);
    break;
  case PROP_SHOW_AIDS:
    g_value_set_boolean (value, self->stage->show_aids);
    break;
  case PROP_CONFIRM_MOVES:
    g_value_set_boolean (value, self->stage->scene.confirms);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
ajul_table_view_dispose (GObject *object)
{
  AjulTableView *self = AJUL_TABLE_VIEW (object);

  if (self->overlay != NULL) {
    g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), self);
    ajul_table_view_attach_player (self, NULL);
    adw_animation_skip (self->pack_animation);
    adw_animation_skip (self->return_animation);
  }

  g_clear_object (&self->pack_animation);
  g_clear_object (&self->return_animation);
  g_clear_object (&self->swap_animation);
  g_clear_pointer (&self->overlay, gtk_widget_unparent);
  g_clear_object (&self->tile_set);

  G_OBJECT_CLASS (ajul_table_view_parent_class)->dispose (object);
}

static void
ajul_table_view_finalize (GObject *object)
{
  AjulTableView *self = AJUL_TABLE_VIEW (object);

  ajul_stage_free (self->stage);
  g_free (self->prompt);
  g_free (self->restriction);

  G_OBJECT_CLASS (ajul_table_view_parent_class)->finalize (object);
}

static void
ajul_table_view_class_init (AjulTableViewClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ajul_table_view_set_property;
  object_class->get_property = ajul_table_view_get_property;
  object_class->dispose = ajul_table_view_dispose;
  object_class->finalize = ajul_table_view_finalize;

  widget_class->measure = ajul_table_view_measure;
  widget_class->size_allocate = ajul_table_view_size_allocate;
  widget_class->snapshot = ajul_table_view_snapshot;
  widget_class->realize = ajul_table_view_realize;
  widget_class->unrealize = ajul_table_view_unrealize;
  widget_class->root = ajul_table_view_root;
  widget_class->unroot = ajul_table_view_unroot;
  widget_class->system_setting_changed = ajul_table_view_system_setting_changed;
  widget_class->focus = ajul_table_view_focus;
  widget_class->grab_focus = ajul_table_view_grab_focus;

  properties[PROP_PLAYBACK] = g_param_spec_object ("action-player", NULL, NULL, AJUL_TYPE_PLAYBACK,
                                                   flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_TILE_SET] =
    g_param_spec_object ("tile-set", NULL, NULL, AJUL_TYPE_TILE_SET, flags);
  properties[PROP_ANIMATION_SPEED] =
    g_param_spec_double ("animation-speed", NULL, NULL, 0, 100, 1, flags);
  properties[PROP_SHOW_AIDS] = g_param_spec_boolean ("show-aids", NULL, NULL, TRUE, flags);
  properties[PROP_CONFIRM_MOVES] = g_param_spec_boolean ("confirm-moves", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("message", AJUL_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "tableview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ajul_table_view_init (AjulTableView *self)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  self->stage = ajul_stage_new ();
  self->animation_speed = 1;
  ajul_table_view_init_places (self);
  ajul_table_view_init_playback (self);
  ajul_table_view_init_input (self);

  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_("where the game is played", "Table"), -1);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (ajul_table_view_restyle), NULL);
  g_signal_connect_swapped (manager, "notify::dark", G_CALLBACK (ajul_table_view_restyle), self);
  g_signal_connect_swapped (manager, "notify::high-contrast", G_CALLBACK (ajul_table_view_restyle),
                            self);
}

GtkWidget *
ajul_table_view_new (void)
{
  return g_object_new (AJUL_TYPE_TABLE_VIEW, NULL);
}

AjulPlayback *
ajul_table_view_get_playback (AjulTableView *self)
{
  g_return_val_if_fail (AJUL_IS_TABLE_VIEW (self), NULL);

  return self->player;
}

void
ajul_table_view_set_playback (AjulTableView *self, AjulPlayback *player)
{
  g_return_if_fail (AJUL_IS_TABLE_VIEW (self));
  g_return_if_fail (player == NULL || AJUL_IS_PLAYBACK (player));

  if (player == self->player)
    return;

  ajul_table_view_attach_player (self, player);
  ajul_table_view_update_prompt (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYBACK]);
}

void
ajul_table_view_show_position (AjulTableView *self,
                               const RulesPosition *position,
                               AjulTableExtent extent)
{
  g_return_if_fail (AJUL_IS_TABLE_VIEW (self));
  g_return_if_fail (position != NULL);

  ajul_table_view_set_playback (self, NULL);
  ajul_table_view_show_bare (self, position, extent);
}

void
ajul_table_view_set_hint (AjulTableView *self, RulesMove move)
{
  g_return_if_fail (AJUL_IS_TABLE_VIEW (self));

  /* The game may be ahead of what is shown, and the hint then waits for the tiles to catch up. */
  self->stage->hint = move;
  self->stage->hint_position =
    self->player == NULL
      ? self->stage->scene.position
      : *ajul_game_get_position (ajul_runtime_get_game (ajul_playback_get_runtime (self->player)));
  ajul_table_view_redraw (self);
}

void
ajul_table_view_restrict_moves (AjulTableView *self,
                                const RulesMove *moves,
                                int n_moves,
                                const char *refusal)
{
  g_return_if_fail (AJUL_IS_TABLE_VIEW (self));
  g_return_if_fail (moves != NULL || n_moves <= 0);

  g_free (self->restriction);
  self->restriction = g_strdup (refusal);
  scene_restrict (&self->stage->scene, moves, n_moves);
  ajul_table_view_start_return (self);
  ajul_table_view_refresh (self);
}

void
ajul_table_view_set_spotlight (AjulTableView *self, AjulTablePart part, int seat, int index)
{
  static const struct {
    SceneArea area;
    gboolean has_seat;
    int n_indexes;
    int n_parts;
  } parts[] = {
    [AJUL_TABLE_PART_NONE] = { SCENE_AREA_NONE },
    [AJUL_TABLE_PART_SOURCES] = { SCENE_AREA_SOURCES },
    [AJUL_TABLE_PART_SOURCE] = { SCENE_AREA_SOURCE, FALSE, RULES_MAX_SOURCES },
    [AJUL_TABLE_PART_BAG] = { SCENE_AREA_BAG },
    [AJUL_TABLE_PART_LID] = { SCENE_AREA_LID },
    [AJUL_TABLE_PART_BOARD] = { SCENE_AREA_BOARD, TRUE },
    [AJUL_TABLE_PART_SCORE] = { SCENE_AREA_SCORE, TRUE },
    [AJUL_TABLE_PART_LINES] = { SCENE_AREA_LINE, TRUE, 0, RULES_N_LINES },
    [AJUL_TABLE_PART_LINE] = { SCENE_AREA_LINE, TRUE, RULES_N_LINES },
    [AJUL_TABLE_PART_WALL] = { SCENE_AREA_WALL_ROW, TRUE, 0, RULES_WALL_SIZE },
    [AJUL_TABLE_PART_WALL_ROW] = { SCENE_AREA_WALL_ROW, TRUE, RULES_WALL_SIZE },
    [AJUL_TABLE_PART_FLOOR] = { SCENE_AREA_FLOOR, TRUE },
  };
  ScenePlace first;

  g_return_if_fail (AJUL_IS_TABLE_VIEW (self));
  g_return_if_fail (part < G_N_ELEMENTS (parts));
  g_return_if_fail (!parts[part].has_seat || (seat >= 0 && seat < RULES_MAX_SEATS));
  g_return_if_fail (parts[part].n_indexes == 0 || (index >= 0 && index < parts[part].n_indexes));

  first = scene_part (parts[part].area, parts[part].has_seat ? seat : 0);
  self->stage->spotlight[0] = first + (parts[part].n_indexes > 0 ? index : 0);
  self->stage->spotlight[1] = self->stage->spotlight[0] + MAX (parts[part].n_parts - 1, 0);
  ajul_table_view_redraw (self);
}
