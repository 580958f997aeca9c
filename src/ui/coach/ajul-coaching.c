/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-coaching.h"

#include <math.h>

AjulCoach *
ajul_coaching_get_coach (AjulWindow *window)
{
  g_autofree char *spec = g_settings_get_string (ajul_window_get_settings (window), "coach");
  GObject *keeper = G_OBJECT (window);

  if (g_strcmp0 (spec, g_object_get_data (keeper, "coach-spec")) != 0) {
    g_object_set_data_full (keeper, "coach", ajul_coach_new (spec, AJUL_SPEC_FROM_DATA),
                            g_object_unref);
    g_object_set_data_full (keeper, "coach-spec", g_steal_pointer (&spec), g_free);
  }

  return g_object_get_data (keeper, "coach");
}

void
ajul_coaching_mark (AjulWindow *window, AjulMarks **marks, RulesMove move)
{
  g_autoptr (AjulMarks) before = g_steal_pointer (marks);

  if (move != RULES_NO_MOVE) {
    *marks = g_object_ref (ajul_cursor_get_marks (ajul_window_find (window, AJUL_TYPE_CURSOR)));
    ajul_marks_set_move (*marks, marks, move);
  }

  if (before != NULL && before != *marks)
    ajul_marks_set_move (before, marks, RULES_NO_MOVE);
}

void
ajul_coaching_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

char *
ajul_coaching_format_margin (double points)
{
  const char *sign = points > 0 ? "+" : "−";

  return g_strdup_printf ("%s%.1f", fabs (points) < 0.05 ? "" : sign, fabs (points));
}

GtkWidget *
ajul_coaching_new_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

GtkWidget *
ajul_coaching_new_button (const char *label)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);

  return button;
}
