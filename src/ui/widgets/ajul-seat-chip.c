/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-seat-chip.h"

#include <glib/gi18n.h>

#include "game/ajul-seat.h"

enum { SECONDS_PER_MINUTE = 60 };
enum { PROP_SEAT = 1 };

struct _AjulSeatChip {
  AdwBin parent_instance;

  AjulSeat *seat;
  GSignalGroup *seat_signals;
};

static const struct {
  const char *label;
  const char *style;
} states[] = {
  [AJUL_SHOWN_WAITING] = { NULL, NULL },
  [AJUL_SHOWN_TO_MOVE] = { NC_ ("seat state", "To move"), "turn" },
  [AJUL_SHOWN_THINKING] = { NC_ ("seat state", "Thinking"), "turn" },
  [AJUL_SHOWN_AWAY] = { NC_ ("seat state", "Away"), "trouble" },
  [AJUL_SHOWN_STUCK] = { NC_ ("seat state", "Stopped"), "trouble" },
  [AJUL_SHOWN_RESIGNED] = { NC_ ("seat state", "Resigned"), "dim-label" },
  [AJUL_SHOWN_WINNER] = { NC_ ("seat state", "Winner"), "winner" },
};

G_DEFINE_FINAL_TYPE (AjulSeatChip, ajul_seat_chip, ADW_TYPE_BIN)

static char *
format_state (AjulSeatChip *self, AjulShownState state)
{
  const char *label = states[state].label;

  return g_strdup (label != NULL ? g_dpgettext2 (NULL, "seat state", label) : "");
}

static gboolean
has_clock (AjulSeatChip *self, int seconds)
{
  return seconds >= 0;
}

static char *
format_time (AjulSeatChip *self, int seconds)
{
  return g_strdup_printf ("%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
}

/* Not in the template: GTK 4.8 warns when it ends a binding of the template's own object. */
static void
summarise (AjulSeatChip *self)
{
  g_autofree char *name = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *word = NULL;
  int score, state;

  g_object_get (self->seat, "name", &name, "score", &score, "state", &state, NULL);
  word = format_state (self, state);

  if (state == AJUL_SHOWN_WAITING)
    /* Translators: a player's name and score. */
    summary =
      g_strdup_printf (ngettext ("%1$s: %2$d point", "%1$s: %2$d points", score), name, score);
  else
    /* Translators: a player's name, score and state, such as "Thinking". */
    summary = g_strdup_printf (
      ngettext ("%1$s: %2$d point. %3$s", "%1$s: %2$d points. %3$s", score), name, score, word);

  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ states[state].style, NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, summary,
                                  -1);
}

static void
ajul_seat_chip_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, AJUL_SEAT_CHIP (object)->seat);
}

static void
ajul_seat_chip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AjulSeatChip *self = AJUL_SEAT_CHIP (object);

  g_set_object (&self->seat, g_value_get_object (value));
  g_signal_group_set_target (self->seat_signals, self->seat);
}

static void
ajul_seat_chip_dispose (GObject *object)
{
  g_clear_object (&AJUL_SEAT_CHIP (object)->seat_signals);
  g_clear_object (&AJUL_SEAT_CHIP (object)->seat);

  G_OBJECT_CLASS (ajul_seat_chip_parent_class)->dispose (object);
}

static void
ajul_seat_chip_class_init (AjulSeatChipClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ajul_seat_chip_get_property;
  object_class->set_property = ajul_seat_chip_set_property;
  object_class->dispose = ajul_seat_chip_dispose;

  g_object_class_install_property (
    object_class, PROP_SEAT,
    g_param_spec_object ("seat", NULL, NULL, AJUL_TYPE_SEAT, G_PARAM_READWRITE));

  gtk_widget_class_set_css_name (widget_class, "ajul-seat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-seat-chip.ui");
  gtk_widget_class_bind_template_callback (widget_class, format_state);
  gtk_widget_class_bind_template_callback (widget_class, format_time);
  gtk_widget_class_bind_template_callback (widget_class, has_clock);
}

static void
ajul_seat_chip_init (AjulSeatChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->seat_signals = g_signal_group_new (AJUL_TYPE_SEAT);
  g_signal_connect_swapped (self->seat_signals, "bind", G_CALLBACK (summarise), self);
  g_signal_group_connect_swapped (self->seat_signals, "notify::name", G_CALLBACK (summarise), self);
  g_signal_group_connect_swapped (self->seat_signals, "notify::score", G_CALLBACK (summarise),
                                  self);
  g_signal_group_connect_swapped (self->seat_signals, "notify::state", G_CALLBACK (summarise),
                                  self);
}
