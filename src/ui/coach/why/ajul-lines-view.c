/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/why/ajul-lines-view.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-coaching.h"
#include "ui/coach/why/ajul-exploring.h"

enum { SPACING = 6 };

typedef enum { SIDE_FIRST, SIDE_SECOND, N_SIDES } Side;

struct _AjulLinesView {
  GtkBox parent_instance;

  GtkWidget *titles[N_SIDES];
  AjulLineRow *rows[N_SIDES];
  GtkWidget *compare_button;
  AjulLines lines;
};

G_DEFINE_FINAL_TYPE (AjulLinesView, ajul_lines_view, GTK_TYPE_BOX)

static void
playback_cb (AjulLineRow *row)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (row));

  if (window != NULL)
    ajul_exploring_follow (AJUL_WINDOW (window), row);
}

static void
compare_cb (AjulLinesView *self)
{
  AjulWindow *window = AJUL_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_window_present (ajul_compare_dialog_new (window, &self->lines));
}

static void
ajul_lines_view_unmap (GtkWidget *widget)
{
  for (Side side = 0; side < N_SIDES; side++)
    ajul_line_row_step_to (AJUL_LINES_VIEW (widget)->rows[side], AJUL_NO_STEP);

  GTK_WIDGET_CLASS (ajul_lines_view_parent_class)->unmap (widget);
}

static void
ajul_lines_view_class_init (AjulLinesViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = ajul_lines_view_unmap;
}

static void
ajul_lines_view_init (AjulLinesView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, "visible", FALSE,
                NULL);

  for (Side side = 0; side < N_SIDES; side++) {
    self->titles[side] = ajul_coaching_new_label (NULL, "caption-heading");
    self->rows[side] = g_object_new (AJUL_TYPE_LINE_ROW, NULL);
    g_signal_connect (self->rows[side], "notify::playback", G_CALLBACK (playback_cb), NULL);
    gtk_box_append (GTK_BOX (self), self->titles[side]);
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows[side]));
  }

  self->compare_button = ajul_coaching_new_button (_("Side b_y Side"));
  g_signal_connect_swapped (self->compare_button, "clicked", G_CALLBACK (compare_cb), self);
  gtk_box_append (GTK_BOX (self), self->compare_button);
}

static void
set_side (AjulLinesView *self,
          Side side,
          const char *title,
          const AjulLine *line,
          const AjulRecord *record)
{
  gtk_widget_set_visible (self->titles[side], line->length > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->rows[side]), line->length > 0);
  gtk_label_set_text (GTK_LABEL (self->titles[side]), title);
  ajul_line_row_set (self->rows[side], title, &self->lines.position, line, record);
}

void
ajul_lines_view_set (AjulLinesView *self, const AjulLines *lines, const AjulRecord *record)
{
  gtk_widget_set_visible (GTK_WIDGET (self), lines != NULL);
  if (lines == NULL)
    return;

  self->lines = *lines;
  set_side (self, lines->is_about_worse ? SIDE_FIRST : SIDE_SECOND, lines->worse_title,
            &lines->comparison.worse, record);
  set_side (self, lines->is_about_worse ? SIDE_SECOND : SIDE_FIRST, lines->better_title,
            &lines->comparison.better, record);
  gtk_widget_set_visible (self->compare_button,
                          lines->comparison.worse.length > 0 && lines->comparison.loss > 0);
}

gboolean
ajul_lines_view_is_explored (AjulLinesView *self)
{
  return ajul_line_row_get_playback (self->rows[SIDE_FIRST]) != NULL
         || ajul_line_row_get_playback (self->rows[SIDE_SECOND]) != NULL;
}
