/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-move-row.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "coach/ajul-review.h"
#include "game/ajul-narrator.h"
#include "game/ajul-notes.h"
#include "game/ajul-remark.h"
#include "ui/widgets/ajul-move-picture.h"
#include "ui/widgets/ajul-score-sheet.h"

struct _AjulMoveRow {
  GtkListBoxRow parent_instance;

  GtkBox *lines;
  GtkBox *box; /* the first of them */

  GtkWidget *variation; /* NULL for a move with no alternative */
  GtkLabel *mark;
  GtkLabel *remark;
  GtkLabel *note;
  AjulSnapshot *snapshot;
  char *words;
  double loss;
};

G_DEFINE_FINAL_TYPE (AjulMoveRow, ajul_move_row, GTK_TYPE_LIST_BOX_ROW)

static void
ajul_move_row_dispose (GObject *object)
{
  g_clear_pointer (&AJUL_MOVE_ROW (object)->snapshot, ajul_snapshot_unref);
  g_clear_pointer (&AJUL_MOVE_ROW (object)->words, g_free);

  G_OBJECT_CLASS (ajul_move_row_parent_class)->dispose (object);
}

static void
ajul_move_row_class_init (AjulMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_move_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-move-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulMoveRow, lines);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveRow, box);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveRow, mark);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveRow, remark);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveRow, note);
}

static void
ajul_move_row_init (AjulMoveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ style, NULL }, NULL);
}

/* @words tell what is no move and no deal. */
static GtkWidget *
new_event (const AjulNode *node, const AjulRecord *record, const char *words)
{
  const AjulEvent *event = &node->snapshot->event;
  g_autofree char *round = g_strdup_printf (_("Round %d"), node->snapshot->position.round);

  if (event->kind == AJUL_EVENT_MOVE)
    return ajul_move_picture_new (&node->parent->snapshot->position, event->move, record);

  return new_label (event->kind == AJUL_EVENT_DEAL ? round : words, "heading");
}

GtkWidget *
ajul_move_row_new (const AjulNode *node, const AjulRecord *record)
{
  AjulMoveRow *self = g_object_new (AJUL_TYPE_MOVE_ROW, NULL);
  const AjulSnapshot *snapshot = node->snapshot;
  g_autofree char *words = ajul_narrate_actions (node->parent->snapshot, snapshot, record);
  GtkWidget *event = new_event (node, record, words);

  self->snapshot = ajul_snapshot_ref (snapshot);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  gtk_widget_set_hexpand (event, TRUE);
  gtk_box_prepend (self->box, event);
  self->words = g_steal_pointer (&words);

  if (snapshot->event.kind == AJUL_EVENT_MOVE && snapshot->event.timed_out)
    gtk_box_append (self->lines, new_label (_("The clock made this move."), "caption"));
  if (ajul_snapshot_ends_round (snapshot))
    gtk_box_append (self->lines, ajul_score_sheet_new (node, record));

  return GTK_WIDGET (self);
}

gboolean
ajul_move_row_shows (AjulMoveRow *self, const AjulNode *node)
{
  return self->snapshot == node->snapshot;
}

static void
update_variation (AjulMoveRow *self, const AjulNode *node)
{
  g_autofree char *label = NULL;
  g_autofree char *name = NULL;
  guint index = 0;
  guint count = 0;

  for (const AjulNode *other = node->parent->first_child; other != NULL;
       other = other->next_sibling) {
    count++;
    if (other == node)
      index = count;
  }

  if (count == 1)
    return;

  if (self->variation == NULL) {
    self->variation = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_START, "tooltip-text",
                                    _("Next Variation"), NULL);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->variation), "u", node->depth);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->variation), "win.variation-at");
    gtk_box_append (self->box, self->variation);
  }

  label = g_strdup_printf ("%u/%u", index, count);
  name = g_strdup_printf (_("Variation %1$u of %2$u"), index, count);
  gtk_button_set_label (GTK_BUTTON (self->variation), label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->variation),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->variation), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
set_style (AjulMoveRow *self, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (GTK_WIDGET (self), name);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), name);
}

void
ajul_move_row_update (AjulMoveRow *self, const AjulNode *node, guint shown_depth)
{
  update_variation (self, node);
  set_style (self, "present", node->depth == shown_depth);
  set_style (self, "future", node->depth > shown_depth);
}

/* Whether that is a change. */
static gboolean
show_text (GtkLabel *label, const char *text)
{
  if (g_str_equal (text, gtk_label_get_text (label)))
    return FALSE;

  g_object_set (label, "visible", *text != '\0', "label", text, NULL);

  return TRUE;
}

void
ajul_move_row_annotate (AjulMoveRow *self,
                        const AjulNode *node,
                        const AjulRecord *record,
                        double loss)
{
  g_autofree char *note = ajul_record_dup_note (record, node);
  g_autofree char *remark = ajul_remark_describe (node);
  gboolean has_new_note = show_text (self->note, note);
  gboolean has_new_remark = show_text (self->remark, remark != NULL ? remark : "");
  AjulMark mark = ajul_mark_for_loss (loss);
  g_autofree char *verdict = NULL;
  g_autoptr (GString) spoken = NULL;

  if (loss == self->loss && !has_new_note && !has_new_remark)
    return;

  self->loss = loss;
  verdict = mark != AJUL_MARK_NONE ? ajul_loss_describe (loss) : NULL;
  g_object_set (self->mark, "visible", verdict != NULL, "label", ajul_mark_get_symbol (mark),
                "tooltip-text", verdict, "css-classes",
                (const char *[]){ "heading", ajul_mark_get_style (mark), NULL }, NULL);

  spoken = g_string_new (self->words);
  ajul_text_append (spoken, "\n", g_steal_pointer (&verdict));
  ajul_text_append (spoken, "\n", g_steal_pointer (&remark));
  ajul_text_append (spoken, "\n", *note != '\0' ? g_steal_pointer (&note) : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
}
