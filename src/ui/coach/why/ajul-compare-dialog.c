/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/why/ajul-compare-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/why/ajul-reasons.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/coach/why/ajul-line-row.h"

enum { SPACING = 6, TABLE_WIDTH = 300, TABLE_HEIGHT = 520 };

struct _AjulCompareDialog {
  AjulDialog parent_instance;

  GtkLabel *reason;
  GtkFlowBox *parts;
  GtkFlowBox *sides;
};

G_DEFINE_FINAL_TYPE (AjulCompareDialog, ajul_compare_dialog, AJUL_TYPE_DIALOG)

static void
ajul_compare_dialog_class_init (AjulCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/why/ajul-compare-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulCompareDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, AjulCompareDialog, parts);
  gtk_widget_class_bind_template_child (widget_class, AjulCompareDialog, sides);
}

static void
ajul_compare_dialog_init (AjulCompareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* @loss is shown as what it does to the lead. */
static void
add_part (AjulCompareDialog *self, const char *title, double loss, const char *style)
{
  g_autofree char *figure = ajul_coaching_format_margin (-loss);
  g_autofree char *spoken = g_strjoin (" ", title, figure, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  GtkWidget *value = gtk_label_new (figure);

  gtk_widget_set_direction (value, GTK_TEXT_DIR_LTR);
  gtk_widget_set_css_classes (value, (const char *[]){ "title-3", "numeric", style, NULL });
  gtk_box_append (GTK_BOX (box), value);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE,
                                               "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
  gtk_flow_box_append (self->parts, child);
}

static void
add_parts (AjulCompareDialog *self, const AjulLines *lines)
{
  double parts[AJUL_N_PARTS];
  AjulPart largest = ajul_comparison_split (&lines->comparison, &lines->position, parts);
  AjulPart unused = fabs (parts[AJUL_PART_REPLIES]) > 0 ? AJUL_PART_LATER : AJUL_PART_REPLIES;

  for (AjulPart part = 0; part < AJUL_N_PARTS; part++) {
    if (part != unused)
      add_part (self, ajul_part_get_label (part), parts[part],
                part == largest ? "error" : "dim-label");
  }
  add_part (self, C_("sum of points lost", "In all"), lines->comparison.loss, NULL);
}

static void
add_side (AjulCompareDialog *self,
          AjulWindow *window,
          const char *title,
          const RulesPosition *position,
          const AjulLine *line)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  AjulLineRow *row = g_object_new (AJUL_TYPE_LINE_ROW, NULL);
  GtkWidget *view =
    g_object_new (AJUL_TYPE_TABLE_VIEW, "show-aids", FALSE, "clear-each-round", TRUE,
                  "width-request", TABLE_WIDTH, "height-request", TABLE_HEIGHT, NULL);

  g_object_bind_property (ajul_window_get_table_view (window), "tile-set", view, "tile-set",
                          G_BINDING_SYNC_CREATE);
  g_settings_bind (ajul_window_get_settings (window), "animation-speed", view, "animation-speed",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  ajul_line_row_set (row, title, position, line,
                     ajul_session_get_record (ajul_window_get_session (window)));
  ajul_line_row_step_to (row, line->length);
  g_object_set (view, "playback", ajul_line_row_get_playback (row), NULL);

  gtk_box_append (GTK_BOX (box), ajul_coaching_new_label (title, "heading"));
  /* A table asks for more room than it needs. */
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "min-content-width",
                                TABLE_WIDTH, "min-content-height", TABLE_HEIGHT, "focusable", FALSE,
                                NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row));
  gtk_flow_box_append (self->sides, box);
  gtk_widget_set_focusable (gtk_widget_get_parent (box), FALSE);
}

GtkWindow *
ajul_compare_dialog_new (AjulWindow *window, const AjulLines *lines)
{
  AjulCompareDialog *self = g_object_new (AJUL_TYPE_COMPARE_DIALOG, "transient-for", window, NULL);
  g_autofree char *reason =
    ajul_explain_worse (&lines->position, &lines->comparison,
                        ajul_session_get_record (ajul_window_get_session (window)));
  g_autofree char *text =
    /* Translators: a title such as "Played Move", and a sentence about that move. */
    g_strdup_printf (C_("title and sentence", "%1$s: %2$s"), lines->worse_title, reason);

  gtk_label_set_text (self->reason, text);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->reason, NULL, -1);
  add_parts (self, lines);
  add_side (self, window, lines->worse_title, &lines->position, &lines->comparison.worse);
  add_side (self, window, lines->better_title, &lines->position, &lines->comparison.better);

  return GTK_WINDOW (self);
}
