/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-choice-row.h"

#include "ui/widgets/ajul-move-picture.h"

struct _AjulChoiceRow {
  GtkListBoxRow parent_instance;

  AjulMovePicture *picture;
  GtkLabel *detail;
  GtkLabel *figure;

  RulesMove move;
};

G_DEFINE_FINAL_TYPE (AjulChoiceRow, ajul_choice_row, GTK_TYPE_LIST_BOX_ROW)

static void
ajul_choice_row_class_init (AjulChoiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AJUL_TYPE_MOVE_PICTURE);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/coach/ajul-choice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulChoiceRow, picture);
  gtk_widget_class_bind_template_child (widget_class, AjulChoiceRow, detail);
  gtk_widget_class_bind_template_child (widget_class, AjulChoiceRow, figure);
}

static void
ajul_choice_row_init (AjulChoiceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The sign stays in front of its number. */
  gtk_widget_set_direction (GTK_WIDGET (self->figure), GTK_TEXT_DIR_LTR);
}

GtkWidget *
ajul_choice_row_new (void)
{
  return g_object_new (AJUL_TYPE_CHOICE_ROW, NULL);
}

void
ajul_choice_row_set_move (AjulChoiceRow *self,
                          const RulesPosition *position,
                          RulesMove move,
                          const AjulRecord *record)
{
  self->move = move;
  ajul_move_picture_set (self->picture, position, move, record);
}

RulesMove
ajul_choice_row_get_move (AjulChoiceRow *self)
{
  return self->move;
}

void
ajul_choice_row_set_figure (AjulChoiceRow *self,
                            const char *figure,
                            const char *style,
                            const char *meaning)
{
  g_autofree char *label =
    g_strjoin ("\n", ajul_move_picture_get_words (self->picture), meaning, NULL);

  gtk_label_set_text (self->figure, figure);
  gtk_widget_set_css_classes (GTK_WIDGET (self->figure),
                              (const char *[]){ "heading", "numeric", style, NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->figure), meaning);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
ajul_choice_row_set_detail (AjulChoiceRow *self, const char *detail)
{
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), TRUE);
}
