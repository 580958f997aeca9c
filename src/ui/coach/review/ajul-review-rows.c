/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-review-rows.h"

#include <glib/gi18n.h>

#include "ui/coach/ajul-choice-row.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/widgets/ajul-seat-icon.h"

/* Of the row of a seat. */
enum { SPACING = 3, MARGIN = 9 };

static GtkWidget *
create_move_row (const AjulReviewStep *step, const AjulRecord *record)
{
  const AjulVerdict *verdict = &step->verdict;
  AjulChoiceRow *row = AJUL_CHOICE_ROW (ajul_choice_row_new ());
  g_autofree char *figure =
    g_strdup_printf ("%s %.1f", ajul_mark_get_symbol (verdict->mark), verdict->loss);
  g_autofree char *meaning = ajul_loss_describe (verdict->loss);

  ajul_choice_row_set_move (row, &step->before->position, verdict->move, record);
  ajul_choice_row_set_figure (
    row, figure,
    verdict->mark != AJUL_MARK_NONE ? ajul_mark_get_style (verdict->mark) : "dim-label", meaning);

  return GTK_WIDGET (row);
}

static GtkWidget *
create_deal_row (const AjulReviewStep *step, const AjulRecord *record, int seat)
{
  g_autofree char *title = g_strdup_printf (_("Round %d"), step->after->position.round);
  g_autofree char *name = ajul_record_dup_display_name (record, seat);
  g_autofree char *luck = ajul_coaching_format_margin (step->luck[seat]);
  g_autofree char *subtitle = ajul_record_is_you (record, seat)
    /* Translators: points with their sign, such as "+3.5". */
    ? g_strdup_printf (_("Your luck in the deal: %s"), luck)
    /* Translators: a name, and points with their sign, such as "+3.5". */
    : g_strdup_printf (_("Luck of the deal for %s: %s"), name, luck);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "title", title, NULL);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  gtk_widget_add_css_class (row, "deal");

  return row;
}

GtkWidget *
ajul_review_row_new_for_step (const AjulReviewStep *step, const AjulRecord *record, int seat)
{
  return step->after->event.kind == AJUL_EVENT_MOVE ? create_move_row (step, record)
                                                    : create_deal_row (step, record, seat);
}

/* Takes @value. */
static void
add_figure (GtkWidget *box, GString *spoken, const char *title, char *value, const char *style)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, MARGIN);
  GtkWidget *figure = gtk_label_new (value);

  gtk_widget_set_direction (figure, GTK_TEXT_DIR_LTR);
  gtk_widget_set_css_classes (figure, (const char *[]){ "numeric", style, NULL });
  gtk_box_append (GTK_BOX (line), ajul_coaching_new_label (title, style));
  gtk_box_append (GTK_BOX (line), figure);
  gtk_box_append (GTK_BOX (box), line);
  g_string_append_printf (spoken, "\n%s %s", title, value);
  g_free (value);
}

GtkWidget *
ajul_review_row_new_for_seat (const AjulReviewSeat *seat, int index, const char *name)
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
  GtkWidget *tag = ajul_seat_tag_new (index, name);
  g_autoptr (GString) spoken = g_string_new (name);

  gtk_widget_add_css_class (tag, "heading");
  gtk_box_append (GTK_BOX (box), tag);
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
