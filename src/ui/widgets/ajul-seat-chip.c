/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-seat-chip.h"

#include <glib/gi18n.h>

enum { MS_PER_SECOND = 1000, SECONDS_PER_MINUTE = 60 };

struct _AjulSeatChip {
  GtkWidget parent_instance;

  GtkWidget *rows;
  GtkLabel *name;
  GtkLabel *score;
  GtkLabel *state;
  GtkLabel *time;
};

static const struct {
  const char *label;
  const char *style;
} states[] = {
  [AJUL_SEAT_WAITING] = { NULL, NULL },
  [AJUL_SEAT_TO_MOVE] = { NC_ ("seat state", "To move"), "turn" },
  [AJUL_SEAT_THINKING] = { NC_ ("seat state", "Thinking"), "turn" },
  [AJUL_SEAT_AWAY] = { NC_ ("seat state", "Away"), "trouble" },
  [AJUL_SEAT_STUCK] = { NC_ ("seat state", "Stopped"), "trouble" },
  [AJUL_SEAT_RESIGNED] = { NC_ ("seat state", "Resigned"), "dim-label" },
  [AJUL_SEAT_WINNER] = { NC_ ("seat state", "Winner"), "winner" },
};

G_DEFINE_FINAL_TYPE (AjulSeatChip, ajul_seat_chip, GTK_TYPE_WIDGET)

/* A label lays itself out again even for the text that it has. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
ajul_seat_chip_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), AJUL_TYPE_SEAT_CHIP);

  G_OBJECT_CLASS (ajul_seat_chip_parent_class)->dispose (object);
}

static void
ajul_seat_chip_class_init (AjulSeatChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_seat_chip_dispose;

  gtk_widget_class_set_css_name (widget_class, "ajul-seat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-seat-chip.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSeatChip, rows);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatChip, name);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatChip, score);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatChip, state);
  gtk_widget_class_bind_template_child (widget_class, AjulSeatChip, time);
}

static void
ajul_seat_chip_init (AjulSeatChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ajul_seat_chip_new (void)
{
  return g_object_new (AJUL_TYPE_SEAT_CHIP, NULL);
}

void
ajul_seat_chip_set (AjulSeatChip *self, const char *name, int score, AjulSeatState state)
{
  const char *word =
    states[state].label != NULL ? g_dpgettext2 (NULL, "seat state", states[state].label) : "";
  g_autofree char *number = g_strdup_printf ("%d", score);
  g_autofree char *summary = NULL;

  g_return_if_fail (AJUL_IS_SEAT_CHIP (self));

  if (state == AJUL_SEAT_WAITING)
    /* Translators: a player's name and score. */
    summary =
      g_strdup_printf (ngettext ("%1$s: %2$d point", "%1$s: %2$d points", score), name, score);
  else
    /* Translators: a player's name, score and state, such as "Thinking". */
    summary = g_strdup_printf (
      ngettext ("%1$s: %2$d point. %3$s", "%1$s: %2$d points. %3$s", score), name, score, word);

  if (g_strcmp0 (summary, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) == 0)
    return;

  set_text (self->name, name);
  set_text (self->score, number);
  set_text (self->state, word);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ states[state].style, NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, summary,
                                  -1);
}

void
ajul_seat_chip_set_time (AjulSeatChip *self, gint64 left_ms)
{
  int seconds = (int) ((left_ms + MS_PER_SECOND - 1) / MS_PER_SECOND);
  g_autofree char *text =
    g_strdup_printf ("%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);

  g_return_if_fail (AJUL_IS_SEAT_CHIP (self));

  gtk_widget_set_visible (GTK_WIDGET (self->time), left_ms >= 0);
  set_text (self->time, text);
}
