/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-seat-chip.h"

#include <glib/gi18n.h>

#include "game/ajul-seat.h"

enum { SECONDS_PER_MINUTE = 60 };
enum { PROP_SEAT = 1 };

struct _AjulSeatChip {
  GtkWidget parent_instance;

  GtkWidget *rows;
  AjulSeat *seat;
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

G_DEFINE_FINAL_TYPE (AjulSeatChip, ajul_seat_chip, GTK_TYPE_WIDGET)

static char *
format_state (AjulSeatChip *self, AjulShownState state)
{
  const char *label = states[state].label;

  return g_strdup (label != NULL ? g_dpgettext2 (NULL, "seat state", label) : "");
}

static GStrv
choose_style (AjulSeatChip *self, AjulShownState state)
{
  return g_strdupv ((char *[]){ (char *) states[state].style, NULL });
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

static char *
summarise (AjulSeatChip *self, const char *name, int score, AjulShownState state)
{
  g_autofree char *word = format_state (self, state);

  if (state == AJUL_SHOWN_WAITING)
    /* Translators: a player's name and score. */
    return g_strdup_printf (ngettext ("%1$s: %2$d point", "%1$s: %2$d points", score), name, score);

  /* Translators: a player's name, score and state, such as "Thinking". */
  return g_strdup_printf (ngettext ("%1$s: %2$d point. %3$s", "%1$s: %2$d points. %3$s", score),
                          name, score, word);
}

static void
tooltip_cb (GtkWidget *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_get_tooltip_text (self), -1);
}

static void
ajul_seat_chip_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, AJUL_SEAT_CHIP (object)->seat);
}

static void
ajul_seat_chip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&AJUL_SEAT_CHIP (object)->seat, g_value_get_object (value));
}

static void
ajul_seat_chip_dispose (GObject *object)
{
  g_clear_object (&AJUL_SEAT_CHIP (object)->seat);
  gtk_widget_dispose_template (GTK_WIDGET (object), AJUL_TYPE_SEAT_CHIP);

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
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-seat-chip.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSeatChip, rows);
  gtk_widget_class_bind_template_callback (widget_class, choose_style);
  gtk_widget_class_bind_template_callback (widget_class, format_state);
  gtk_widget_class_bind_template_callback (widget_class, format_time);
  gtk_widget_class_bind_template_callback (widget_class, has_clock);
  gtk_widget_class_bind_template_callback (widget_class, summarise);
  gtk_widget_class_bind_template_callback (widget_class, tooltip_cb);
}

static void
ajul_seat_chip_init (AjulSeatChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
