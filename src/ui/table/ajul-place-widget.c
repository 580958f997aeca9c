/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-place-widget.h"

#include "ui/table/ajul-paint.h"
#include "ui/table/ajul-table-words.h"

struct _AjulPlaceWidget {
  GtkWidget parent_instance;

  AjulStage *stage;
  ScenePlace place;
  SceneAddress address;
  char *name;
  char *description;
};

G_DEFINE_FINAL_TYPE (AjulPlaceWidget, ajul_place_widget, GTK_TYPE_WIDGET)

static void
snapshot_source (AjulPlaceWidget *self, GtkSnapshot *snapshot, SceneRect rect, SceneRect goal)
{
  AjulStage *stage = self->stage;
  double pitch = stage->goal.rects[scene_part (SCENE_AREA_SOURCE, 1)].width / SCENE_FACTORY_WIDTH;
  int size = 2 * (int) fmax (round (0.29 * pitch), fmin (7, 0.4 * pitch));
  AjulStamp plate = { ajul_paint_factory, (int) goal.width, (int) goal.height,
                      (int) ceil (0.24 * pitch) };
  AjulStamp number = { ajul_paint_source_number, size, size, .subject = self->address.owner };
  SceneRect badge = { (rect.width - size) / 2, fmin (0.55 * pitch - size, 0), size, size };

  if (self->address.owner == RULES_CENTRE) {
    plate = (AjulStamp){ ajul_paint_centre, plate.width, plate.height, .subject = (int) pitch };
    badge.y = 0.12 * pitch;
    if (plate.width != plate.height)
      badge = (SceneRect){ -0.2 * size, (rect.height - size) / 2, size, size };
  }

  ajul_stage_stamp (stage, snapshot, plate, rect);
  ajul_stage_stamp (stage, snapshot, number, scene_rect_round (badge));
}

static void
snapshot_board (AjulPlaceWidget *self, GtkSnapshot *snapshot, SceneRect rect, SceneRect goal)
{
  AjulStage *stage = self->stage;
  const RulesPosition *position = &stage->scene.position;
  int pitch = (int) stage->goal.rects[scene_part (SCENE_AREA_FLOOR, self->address.owner)].height;
  int detail = position->rule_set;

  if (stage->scene.seats[self->address.owner].colour_bonuses != 0)
    detail |= AJUL_BOARD_FINISHED;

  ajul_stage_stamp (stage, snapshot,
                    (AjulStamp){ ajul_paint_board, (int) goal.width, (int) goal.height,
                                 pitch / 4 + 1, pitch, detail },
                    rect);
}

static void
ajul_place_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulPlaceWidget *self = AJUL_PLACE_WIDGET (widget);
  AjulStamp stamp = { NULL, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  SceneRect goal = self->stage->goal.rects[self->place];

  switch (self->address.area) {
  case SCENE_AREA_SOURCE:
    snapshot_source (self, snapshot, ajul_stamp_get_rect (&stamp), goal);
    break;
  case SCENE_AREA_BOARD:
    snapshot_board (self, snapshot, ajul_stamp_get_rect (&stamp), goal);
    break;
  case SCENE_AREA_SCORE:
    stamp.paint = ajul_paint_score;
    stamp.subject = self->address.owner;
    break;
  case SCENE_AREA_BAG:
  case SCENE_AREA_LID:
    stamp.paint = ajul_paint_heap;
    stamp.subject = self->address.area;
    break;
  case SCENE_AREA_ROUND:
    stamp.paint = ajul_paint_round;
    break;
  default:
    break;
  }

  /* GTK keeps the picture of a widget until the widget asks to be drawn again. */
  if (stamp.paint != NULL && stamp.width > 0 && stamp.height > 0)
    ajul_stage_paint (self->stage, snapshot, stamp);

  GTK_WIDGET_CLASS (ajul_place_widget_parent_class)->snapshot (widget, snapshot);
}

void
ajul_place_widget_allocate_children (GtkWidget *parent, SceneRect origin)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    AjulPlaceWidget *place;
    SceneRect rect;

    if (!AJUL_IS_PLACE_WIDGET (child) || !gtk_widget_should_layout (child))
      continue;

    place = AJUL_PLACE_WIDGET (child);
    rect = place->stage->layout.rects[place->place];
    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate (child,
                              &(GtkAllocation){ (int) (rect.x - origin.x),
                                                (int) (rect.y - origin.y), (int) rect.width,
                                                (int) rect.height },
                              -1);

    /* GTK does not look into a widget whose size is the same, but tiles may move within it. */
    ajul_place_widget_allocate_children (child, rect);
  }
}

static void
ajul_place_widget_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AjulPlaceWidget *self = AJUL_PLACE_WIDGET (widget);

  ajul_place_widget_allocate_children (widget, self->stage->layout.rects[self->place]);
}

static void
activate_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "table.choose", "i", AJUL_PLACE_WIDGET (widget)->place);
}

static void
ajul_place_widget_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (ajul_place_widget_parent_class)->dispose (object);
}

static void
ajul_place_widget_finalize (GObject *object)
{
  AjulPlaceWidget *self = AJUL_PLACE_WIDGET (object);

  g_free (self->name);
  g_free (self->description);

  G_OBJECT_CLASS (ajul_place_widget_parent_class)->finalize (object);
}

static void
ajul_place_widget_class_init (AjulPlaceWidgetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ajul_place_widget_dispose;
  object_class->finalize = ajul_place_widget_finalize;
  widget_class->snapshot = ajul_place_widget_snapshot;
  widget_class->size_allocate = ajul_place_widget_size_allocate;

  gtk_widget_class_install_action (widget_class, "place.activate", NULL, activate_cb);
  gtk_widget_class_set_css_name (widget_class, "place");
}

static void
ajul_place_widget_init (AjulPlaceWidget *self)
{
}

static GtkAccessibleRole
get_role (const AjulStage *stage, SceneArea area)
{
  switch (area) {
  case SCENE_AREA_SOURCES:
  case SCENE_AREA_SOURCE:
  case SCENE_AREA_BOARD:
  case SCENE_AREA_WALL_ROW:
    return GTK_ACCESSIBLE_ROLE_GROUP;
  case SCENE_AREA_LINE:
  case SCENE_AREA_FLOOR:
  case SCENE_AREA_ON_SOURCE:
    return GTK_ACCESSIBLE_ROLE_BUTTON;
  case SCENE_AREA_ON_WALL:
    return rules_chooses_column (stage->scene.position.rule_set) ? GTK_ACCESSIBLE_ROLE_BUTTON
                                                                 : GTK_ACCESSIBLE_ROLE_PRESENTATION;
  case SCENE_AREA_ON_LINE:
  case SCENE_AREA_ON_FLOOR:
    return GTK_ACCESSIBLE_ROLE_PRESENTATION;
  default:
    return GTK_ACCESSIBLE_ROLE_LABEL;
  }
}

GtkWidget *
ajul_place_widget_new (AjulStage *stage, ScenePlace place)
{
  SceneArea area = scene_place_area (place);
  GtkAccessibleRole role = get_role (stage, area);
  AjulPlaceWidget *self = g_object_new (AJUL_TYPE_PLACE_WIDGET, "accessible-role", role, NULL);

  self->stage = stage;
  self->place = place;
  self->address = scene_place_address (place);
  if (role == GTK_ACCESSIBLE_ROLE_BUTTON || role == GTK_ACCESSIBLE_ROLE_LABEL
      || area == SCENE_AREA_WALL_ROW)
    gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  if (role == GTK_ACCESSIBLE_ROLE_PRESENTATION)
    gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);

  return GTK_WIDGET (self);
}

ScenePlace
ajul_place_widget_get_place (AjulPlaceWidget *self)
{
  return self->place;
}

/* Takes @text, and returns whether it is new. */
static gboolean
update_text (AjulPlaceWidget *self, GtkAccessibleProperty property, char **kept, char *text)
{
  gboolean is_new = g_strcmp0 (text, *kept) != 0;

  if (is_new)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), property, text != NULL ? text : "", -1);
  g_free (*kept);
  *kept = text;

  return is_new;
}

void
ajul_place_widget_refresh (AjulPlaceWidget *self)
{
  GtkAccessibleRole role = get_role (self->stage, self->address.area);
  gboolean is_renamed;

  if (role == GTK_ACCESSIBLE_ROLE_PRESENTATION)
    return;

  is_renamed = update_text (self, GTK_ACCESSIBLE_PROPERTY_LABEL, &self->name,
                            ajul_name_place (self->stage, self->place));
  update_text (self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &self->description,
               ajul_describe_place (self->stage, self->place));

  /* The name of a label tells all that it shows. A board only copies a picture that is kept. */
  if ((is_renamed && role == GTK_ACCESSIBLE_ROLE_LABEL) || self->address.area == SCENE_AREA_BOARD)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}
