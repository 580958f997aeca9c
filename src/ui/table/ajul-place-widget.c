/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-place-widget.h"

#include "ui/table/ajul-paint-board.h"
#include "ui/table/ajul-paint-discs.h"
#include "ui/table/ajul-paint-header.h"
#include "ui/table/ajul-paint-sources.h"
#include "ui/table/ajul-table-words.h"

struct _AjulPlaceWidget {
  GtkWidget parent_instance;

  AjulStage *stage;
  ScenePlace place;
  SceneAddress address;
  char *name;
  char *description;
  int look; /* see get_look() */
};

G_DEFINE_FINAL_TYPE (AjulPlaceWidget, ajul_place_widget, GTK_TYPE_WIDGET)

#define GONE_OPACITY 0.22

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
      badge = (SceneRect){ 0.12 * pitch, (rect.height - size) / 2, size, size };
  }

  /* A factory that is gone is a shadow of itself, through which the ring runs on. */
  if (self->look == RULES_DISC_GONE)
    gtk_snapshot_push_opacity (snapshot, GONE_OPACITY);
  ajul_stage_stamp (stage, snapshot, plate, rect);
  ajul_stage_stamp (stage, snapshot, number, scene_rect_round (badge));
  if (self->look == RULES_DISC_GONE)
    gtk_snapshot_pop (snapshot);
}

static void
snapshot_board (AjulPlaceWidget *self, GtkSnapshot *snapshot, SceneRect rect, SceneRect goal)
{
  AjulStage *stage = self->stage;
  int pitch = (int) stage->goal.rects[scene_part (SCENE_AREA_FLOOR, self->address.owner)].height;
  int detail = stage->scene.position.rule_set | self->look;

  ajul_stage_stamp (stage, snapshot,
                    (AjulStamp){ ajul_paint_board, (int) goal.width, (int) goal.height,
                                 pitch / 4 + 1, pitch, detail },
                    rect);
}

static void
ajul_place_widget_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const AjulPaintFunc painters[SCENE_AREA_OFF_BOARD + 1] = {
    [SCENE_AREA_BAG] = ajul_paint_heap,    [SCENE_AREA_LID] = ajul_paint_heap,
    [SCENE_AREA_ROUND] = ajul_paint_round, [SCENE_AREA_SCORE] = ajul_paint_header,
    [SCENE_AREA_CLOCK] = ajul_paint_clock,
  };
  AjulPlaceWidget *self = AJUL_PLACE_WIDGET (widget);
  AjulStamp stamp = { painters[self->address.area], gtk_widget_get_width (widget),
                      gtk_widget_get_height (widget), .subject = self->place };
  SceneRect goal = self->stage->goal.rects[self->place];
  const RulesPosition *position = &self->stage->scene.position;

  if (self->address.area == SCENE_AREA_SOURCES && rules_has_discs (position->rule_set)
      && !scene_rect_is_empty (goal))
    ajul_stage_stamp (self->stage, snapshot,
                      (AjulStamp){ ajul_paint_ring, (int) goal.width, (int) goal.height,
                                   .subject = rules_position_n_factories (position) },
                      ajul_stamp_get_rect (&stamp));
  if (self->address.area == SCENE_AREA_SOURCE)
    snapshot_source (self, snapshot, ajul_stamp_get_rect (&stamp), goal);
  if (self->address.area == SCENE_AREA_BOARD)
    snapshot_board (self, snapshot, ajul_stamp_get_rect (&stamp), goal);

  if (self->address.area == SCENE_AREA_SCORE) {
    stamp.detail = stamp.width;
    stamp.width = gtk_widget_get_width (gtk_widget_get_parent (widget));
  }

  /* GTK keeps the picture of a widget until the widget asks to be drawn again. */
  if (stamp.paint != NULL && stamp.width > 0 && stamp.height > 0)
    ajul_stage_paint (self->stage, snapshot, stamp);

  GTK_WIDGET_CLASS (ajul_place_widget_parent_class)->snapshot (widget, snapshot);
}

static void
activate_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "table.choose", "i", AJUL_PLACE_WIDGET (widget)->place);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_place_widget_finalize;
  widget_class->snapshot = ajul_place_widget_snapshot;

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
  case SCENE_AREA_DISC:
  case SCENE_AREA_SHIELD:
    return GTK_ACCESSIBLE_ROLE_IMG;
  case SCENE_AREA_ON_LINE:
  case SCENE_AREA_ON_FLOOR:
  case SCENE_AREA_ON_SHIELD:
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
      || area == SCENE_AREA_WALL_ROW
      || (area == SCENE_AREA_SOURCE && rules_has_discs (stage->scene.position.rule_set)))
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

/* What the picture depends on that the name does not tell. */
static int
get_look (const AjulStage *stage, SceneAddress address)
{
  if (address.area == SCENE_AREA_SOURCE)
    return rules_disc_at (stage->scene.position.discs, address.owner) == RULES_DISC_GONE
             ? RULES_DISC_GONE
             : 0;
  if (address.area == SCENE_AREA_BOARD)
    return stage->scene.seats[address.owner].colour_bonuses != 0 ? AJUL_BOARD_FINISHED : 0;

  return address.area == SCENE_AREA_CLOCK
           ? 2 * stage->seats[address.owner].is_hurried + (address.owner == stage->turn)
           : 0;
}

void
ajul_place_widget_refresh (AjulPlaceWidget *self)
{
  GtkAccessibleRole role = get_role (self->stage, self->address.area);
  int look = self->look;
  gboolean is_renamed;

  if (role == GTK_ACCESSIBLE_ROLE_PRESENTATION)
    return;

  is_renamed = update_text (self, GTK_ACCESSIBLE_PROPERTY_LABEL, &self->name,
                            ajul_name_place (self->stage, self->place));
  update_text (self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &self->description,
               ajul_describe_place (self->stage, self->place));
  self->look = get_look (self->stage, self->address);

  /* The overlay draws these, so that they can fly. */
  if (role == GTK_ACCESSIBLE_ROLE_IMG)
    gtk_widget_set_visible (GTK_WIDGET (self), self->name != NULL);
  if (role == GTK_ACCESSIBLE_ROLE_IMG && is_renamed && self->name != NULL) {
    g_autofree char *tooltip = g_strjoin ("\n", self->name, self->description, NULL);

    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  }

  if ((is_renamed && role == GTK_ACCESSIBLE_ROLE_LABEL) || self->look != look)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}
