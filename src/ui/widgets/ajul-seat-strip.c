/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-seat-strip.h"

#include "ui/widgets/ajul-seat-chip.h"
#include "ui/widgets/ajul-split.h"
#include "ui/widgets/ajul-time-line.h"

struct _AjulSeatStrip {
  GtkBox parent_instance;

  GtkWidget *time_line;
  GtkBox *chip_box;

  GtkWidget *chips[RULES_MAX_SEATS];
  AjulPlayback *playback;
};

enum { PROP_PLAYBACK = 1 };

G_DEFINE_FINAL_TYPE (AjulSeatStrip, ajul_seat_strip, GTK_TYPE_BOX)

static gboolean
offers_play_on (AjulSeatStrip *self, gboolean enabled, gboolean read_only)
{
  return enabled && !read_only;
}

static void
ajul_seat_strip_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, AJUL_SEAT_STRIP (object)->playback);
}

static void
ajul_seat_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AjulSeatStrip *self = AJUL_SEAT_STRIP (object);
  AjulPlayback *playback = g_value_get_object (value);
  const AjulRecord *record =
    playback != NULL ? ajul_game_get_record (ajul_playback_get_game (playback)) : NULL;

  g_set_object (&self->playback, playback);
  g_object_set (self->time_line, "lit", 0, "visible",
                record != NULL && record->time_control.kind != AJUL_CLOCK_NONE, NULL);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    gboolean plays = record != NULL && seat < ajul_record_get_n_seats (record);

    g_object_set (self->chips[seat], "visible", plays, "seat",
                  plays ? ajul_playback_get_seat (playback, seat) : NULL, NULL);
  }
}

static void
ajul_seat_strip_dispose (GObject *object)
{
  g_clear_object (&AJUL_SEAT_STRIP (object)->playback);
  gtk_widget_dispose_template (GTK_WIDGET (object), AJUL_TYPE_SEAT_STRIP);

  G_OBJECT_CLASS (ajul_seat_strip_parent_class)->dispose (object);
}

static void
ajul_seat_strip_class_init (AjulSeatStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ajul_seat_strip_get_property;
  object_class->set_property = ajul_seat_strip_set_property;
  object_class->dispose = ajul_seat_strip_dispose;

  g_object_class_install_property (
    object_class, PROP_PLAYBACK,
    g_param_spec_object ("playback", NULL, NULL, AJUL_TYPE_PLAYBACK, G_PARAM_READWRITE));

  g_type_ensure (AJUL_TYPE_SPLIT);
  g_type_ensure (AJUL_TYPE_TIME_LINE);
  gtk_widget_class_set_css_name (widget_class, "ajul-seat-strip");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/ajul-seat-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSeatStrip, time_line);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatStrip, chip_box);
  gtk_widget_class_bind_template_callback (widget_class, offers_play_on);
}

static void
ajul_seat_strip_init (AjulSeatStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    self->chips[seat] = g_object_new (AJUL_TYPE_SEAT_CHIP, "visible", FALSE, NULL);
    gtk_box_append (self->chip_box, self->chips[seat]);
  }
}
