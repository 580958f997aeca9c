/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-review-summary.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-coaching.h"
#include "ui/coach/review/ajul-review-card.h"

enum { SPACING = 3, MARGIN = 9 };

static GtkWidget *
create_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* Takes @value. */
static void
add_figure (GtkWidget *box, GString *spoken, const char *title, char *value, const char *style)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, MARGIN);
  GtkWidget *figure = gtk_label_new (value);

  gtk_widget_set_direction (figure, GTK_TEXT_DIR_LTR);
  gtk_widget_set_css_classes (figure, (const char *[]){ "numeric", style, NULL });
  gtk_box_append (GTK_BOX (line), create_label (title, style));
  gtk_box_append (GTK_BOX (line), figure);
  gtk_box_append (GTK_BOX (box), line);
  g_string_append_printf (spoken, "\n%s %s", title, value);
  g_free (value);
}

static GtkWidget *
create_row (const AjulReviewSeat *seat, const char *name)
{
  static const char *const titles[AJUL_N_MARKS] = {
    [AJUL_MARK_INACCURACY] = N_ ("Inaccuracies"),
    [AJUL_MARK_MISTAKE] = N_ ("Mistakes"),
    [AJUL_MARK_BLUNDER] = N_ ("Blunders"),
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 SPACING, "margin-top", MARGIN, "margin-bottom", MARGIN,
                                 "margin-start", MARGIN, "margin-end", MARGIN, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);
  g_autoptr (GString) spoken = g_string_new (name);

  gtk_box_append (GTK_BOX (box), create_label (name, "heading"));
  add_figure (box, spoken,
              _("Average loss per move"), g_strdup_printf ("%.1f", seat->average_loss), NULL);

  for (int mark = AJUL_MARK_INACCURACY; mark < AJUL_N_MARKS; mark++)
    add_figure (box, spoken,
                _(titles[mark]), g_strdup_printf ("%u", seat->marks[mark]),
                   seat->marks[mark] > 0 ? ajul_mark_get_style (mark) : NULL);

  add_figure (box, spoken, _("Luck of the deals"), ajul_coaching_format_margin (seat->luck), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);

  return row;
}

GtkWidget *
ajul_review_summary_new (const AjulReview *review, const AjulRecord *record)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");

  for (int seat = 0; seat < review->n_seats; seat++) {
    g_autofree char *name = ajul_record_dup_display_name (record, seat);

    gtk_list_box_append (GTK_LIST_BOX (list), create_row (&review->seats[seat], name));
  }

  return list;
}
