/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/table/ajul-table-view.h"

#include <glib/gi18n.h>

#include "ui/table/ajul-paint.h"
#include "ui/table/ajul-table-input.h"

struct _AjulTableView {
  GtkWidget parent_instance;

  /* Each part calls only those before it. */
  AjulStage *stage;
  AjulPlaces *places;
  AjulAnimator *animator;
  AjulTableFocus *focus;
  AjulTableInput *input;

  AjulPlayback *playback; /* the animator has the reference */
  gboolean has_layout;
  gboolean waits_to_subscribe;
};

G_DEFINE_FINAL_TYPE (AjulTableView, ajul_table_view, GTK_TYPE_WIDGET)

enum {
  PROP_0,
  PROP_PLAYBACK,
  PROP_TILE_SET,
  PROP_ANIMATION_SPEED,
  PROP_SHOW_AIDS,
  PROP_CONFIRM_MOVES,
  PROP_SHOW_LETTERS,
  PROP_SWAP_BOARDS,
  PROP_CLEAR_EACH_ROUND,
  PROP_ROOM,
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
  *natural = natural_sizes[AJUL_TABLE_VIEW (widget)->stage->extent][orientation];
}

static void
ajul_table_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AjulTableView *self = AJUL_TABLE_VIEW (widget);

  self->has_layout = TRUE;
  ajul_places_allocate (self->places, width, height);
  if (self->waits_to_subscribe && gtk_widget_get_realized (widget))
    gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (widget),
                                   GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void
ajul_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulTableView *self = AJUL_TABLE_VIEW (widget);

  /* A part of a table is an illustration, and lies on its page. */
  if (self->stage->extent == AJUL_TABLE_EXTENT_ALL)
    gtk_snapshot_append_color (
      snapshot, &self->stage->palette.table,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  if (ajul_places_are_built (self->places))
    ajul_paint_ahead (self->stage);
  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->snapshot (widget, snapshot);
  ajul_stage_end_batch (self->stage);
}

static void
subscribe (AjulTableView *self)
{
  if (!self->waits_to_subscribe || !self->has_layout)
    return;

  self->waits_to_subscribe = FALSE;
  ajul_animator_subscribe (self->animator);
  ajul_table_input_set_playback (self->input, self->playback);
}

/* Anchors mean nothing before the first layout, and widgets cannot change during one. So the view
 * subscribes just after it, in time for the same frame.
 */
static void
ajul_table_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->realize (widget);

  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (subscribe),
                           widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ajul_places_restyle (AJUL_TABLE_VIEW (widget)->places);
}

static void
ajul_table_view_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), subscribe, widget);

  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->unrealize (widget);
}

static void
ajul_table_view_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (ajul_table_view_parent_class)->system_setting_changed (widget, setting);

  ajul_places_restyle (AJUL_TABLE_VIEW (widget)->places);
}

static gboolean
ajul_table_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  AjulTableView *self = AJUL_TABLE_VIEW (widget);

  /* A window that opens looks for its first focus in this way too, with no key pressed. */
  if (gtk_widget_get_mapped (widget) && self->has_layout)
    ajul_table_focus_set_keyboard (self->focus, TRUE);

  return ajul_table_focus_move (self->focus, direction);
}

static gboolean
ajul_table_view_grab_focus (GtkWidget *widget)
{
  AjulTableFocus *focus = AJUL_TABLE_VIEW (widget)->focus;

  return ajul_table_focus_get (focus) != SCENE_NOWHERE
         || ajul_table_focus_start (focus, SCENE_NOWHERE);
}

static void
choose_cb (GtkWidget *widget, const char *action_name, GVariant *place)
{
  ajul_table_input_handle (
    AJUL_TABLE_VIEW (widget)->input,
    (SceneEvent){ SCENE_EVENT_ACTIVATE, .place = g_variant_get_int32 (place) });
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
    g_object_unref (self->stage->tile_set);
    self->stage->tile_set =
      g_value_get_object (value) != NULL ? g_value_dup_object (value) : ajul_tile_set_new ();
    ajul_places_restyle (self->places);
    break;
  case PROP_ANIMATION_SPEED:
    self->stage->animation_speed = g_value_get_double (value);
    break;
  case PROP_SHOW_AIDS:
    self->stage->show_aids = g_value_get_boolean (value);
    ajul_places_refresh (self->places);
    ajul_places_restyle (self->places);
    break;
  case PROP_CONFIRM_MOVES:
    self->stage->scene.confirms = g_value_get_boolean (value);
    break;
  case PROP_SHOW_LETTERS:
    self->stage->scene.shows_letters = g_value_get_boolean (value);
    ajul_places_redraw (self->places);
    break;
  case PROP_SWAP_BOARDS:
    self->stage->swaps_boards = g_value_get_boolean (value);
    ajul_places_refresh (self->places);
    break;
  case PROP_CLEAR_EACH_ROUND:
    self->stage->clears_each_round = g_value_get_boolean (value);
    break;
  case PROP_ROOM:
    ajul_places_set_room (self->places, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
ajul_table_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulTableView *self = AJUL_TABLE_VIEW (object);

  if (id == PROP_PLAYBACK)
    g_value_set_object (value, self->playback);
  else if (id == PROP_TILE_SET)
    g_value_set_object (value, self->stage->tile_set);
  else
    g_value_set_boolean (value, self->stage->show_aids);
}

static void
ajul_table_view_dispose (GObject *object)
{
  AjulTableView *self = AJUL_TABLE_VIEW (object);

  self->playback = NULL;
  g_clear_pointer (&self->input, ajul_table_input_free);
  g_clear_pointer (&self->focus, ajul_table_focus_free);
  g_clear_pointer (&self->animator, ajul_animator_free);
  g_clear_object (&self->places);
  g_clear_pointer (&self->stage, ajul_stage_free);

  G_OBJECT_CLASS (ajul_table_view_parent_class)->dispose (object);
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

  widget_class->measure = ajul_table_view_measure;
  widget_class->size_allocate = ajul_table_view_size_allocate;
  widget_class->snapshot = ajul_table_view_snapshot;
  widget_class->realize = ajul_table_view_realize;
  widget_class->unrealize = ajul_table_view_unrealize;
  widget_class->system_setting_changed = ajul_table_view_system_setting_changed;
  widget_class->focus = ajul_table_view_focus;
  widget_class->grab_focus = ajul_table_view_grab_focus;

  properties[PROP_PLAYBACK] = g_param_spec_object ("playback", NULL, NULL, AJUL_TYPE_PLAYBACK,
                                                   flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_TILE_SET] =
    g_param_spec_object ("tile-set", NULL, NULL, AJUL_TYPE_TILE_SET, flags);
  properties[PROP_ANIMATION_SPEED] =
    g_param_spec_double ("animation-speed", NULL, NULL, 0, 100, 1, G_PARAM_WRITABLE);
  properties[PROP_SHOW_AIDS] = g_param_spec_boolean ("show-aids", NULL, NULL, TRUE, flags);
  properties[PROP_CONFIRM_MOVES] =
    g_param_spec_boolean ("confirm-moves", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_SHOW_LETTERS] =
    g_param_spec_boolean ("show-letters", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_SWAP_BOARDS] =
    g_param_spec_boolean ("swap-boards", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_CLEAR_EACH_ROUND] =
    g_param_spec_boolean ("clear-each-round", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_ROOM] =
    g_param_spec_object ("room", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("message", AJUL_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_BOOLEAN, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "table.choose", "i", choose_cb);
  gtk_widget_class_set_css_name (widget_class, "tableview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ajul_table_view_init (AjulTableView *self)
{
  GtkWidget *view = GTK_WIDGET (self);

  self->stage = ajul_stage_new ();
  self->places = ajul_places_new (view, self->stage);
  self->animator = ajul_animator_new (view, self->stage, self->places);
  self->focus = ajul_table_focus_new (view, self->stage, self->places);
  self->input = ajul_table_input_new (view, self->stage, self->places, self->animator, self->focus);

  gtk_widget_set_direction (view, GTK_TEXT_DIR_LTR);
  gtk_widget_set_overflow (view, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_("where the game is played", "Table"), -1);
}

void
ajul_table_view_set_playback (AjulTableView *self, AjulPlayback *playback)
{
  gboolean had_focus;

  if (playback == self->playback)
    return;

  had_focus = ajul_table_focus_get (self->focus) != SCENE_NOWHERE;
  self->playback = playback;
  self->waits_to_subscribe = playback != NULL;
  ajul_table_input_set_playback (self->input, NULL);
  ajul_animator_set_playback (self->animator, playback);
  ajul_places_refresh (self->places);
  if (had_focus)
    ajul_table_focus_start (self->focus, SCENE_NOWHERE);
  subscribe (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYBACK]);
}

void
ajul_table_view_show_position (AjulTableView *self,
                               const RulesPosition *position,
                               AjulTableExtent extent)
{
  gboolean had_focus;

  ajul_table_view_set_playback (self, NULL);
  had_focus = ajul_table_focus_get (self->focus) != SCENE_NOWHERE;
  if (ajul_animator_show_position (self->animator, position, extent) && had_focus)
    ajul_table_focus_start (self->focus, SCENE_NOWHERE);
}
