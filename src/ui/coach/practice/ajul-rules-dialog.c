/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-rules-dialog.h"

#include <glib/gi18n.h>

#include "game/ajul-disc-words.h"
#include "rules/notation.h"
#include "ui/widgets/ajul-rule-icon.h"

#define EMPTY_BOARD "0:-/-/-/-/-:...../...../...../...../.....:-"

enum { SPACING = 12, PICTURE_HEIGHT = 250 };

typedef struct {
  const char *title;
  const char *text;
  AjulTableExtent extent;
  const char *position; /* NULL for a section with no picture */
  const char *caption;
  gboolean lists_discs;
} Section;

static const Section sections[] = {
  {
    .title = NC_ ("rules heading", "The Aim"),
    .text = N_ (
      "Two to four players collect tiles and build a wall with them, over five rounds or more. Tiles that touch score more than tiles that stand alone. The highest score wins."),
  },
  {
    .title = NC_ ("rules heading", "Taking Tiles"),
    .text = N_ (
      "Each round begins with four tiles on every factory. On your turn, pick one colour and take all of it from one factory or from the centre. What you leave on a factory slides to the centre.\n\nThe first player to take from the centre also gets the first-player marker. It goes on the floor, and its owner starts the next round."),
    .extent = AJUL_TABLE_EXTENT_SOURCES,
    .position = "coloured 1 1 1 *BE/-/ACCD/BBDD/ADDD/BEEE 18,16,18,14,16 0,0,0,0,0 "
                "0:-/-/-/-/-:...../...../...../...../.....:- " EMPTY_BOARD,
    .caption = N_ (
      "Someone took the red tiles from factory 1, and left a yellow and a white one in the centre."),
  },
  {
    .title = NC_ ("rules heading", "Pattern Lines"),
    .text = N_ (
      "Put all the tiles that you took in one of your five pattern lines. A line holds one colour at a time, and cannot take a colour that the wall row beside it already has."),
    .extent = AJUL_TABLE_EXTENT_FIRST_BOARD,
    .position = "coloured 2 1 1 *A/-/-/-/-/- 17,19,18,19,20 0,0,0,0,0 "
                "1:-/AA/CC/B/-:...D./...../...../...../.....:- " EMPTY_BOARD,
    .caption =
      N_ ("Line 2 is full, line 3 needs one more red tile, and line 1 can never take black again."),
  },
  {
    .title = NC_ ("rules heading", "The Floor"),
    .text = N_ (
      "Tiles that do not fit in the line fall on your floor. You may also drop them all there, and you must if no line can take them. At the end of the round each costs the points shown at its place, but your score never falls below 0."),
    .extent = AJUL_TABLE_EXTENT_FIRST_BOARD,
    .position = "coloured 1 1 1 A/-/-/-/-/- 19,20,20,20,16 0,0,0,0,0 "
                "0:-/EE/-/-/-:...../...../...../...../.....:*EE " EMPTY_BOARD,
    .caption = N_ ("The marker and two spare tiles cost 1 + 1 + 2 = 4 points."),
  },
  {
    .title = NC_ ("rules heading", "Tiling and Scoring"),
    .text = N_ (
      "The round ends when no tile is left to take. From the top down, each full line moves one tile to its colour in the wall row, and the rest go to the lid. Unfinished lines stay. When the bag runs out, the lid is poured into it.\n\nA tile with no neighbour scores 1 point. Otherwise it scores the length of the unbroken run that it joins across, plus that of the run that it joins down."),
    .extent = AJUL_TABLE_EXTENT_FIRST_BOARD,
    .position = "coloured 3 1 1 *A/-/-/-/-/- 17,18,19,20,19 0,0,0,0,0 "
                "7:-/BB/-/-/-:..C../EA.../..A../...../.....:- " EMPTY_BOARD,
    .caption =
      N_ ("The yellow tile will make a run of three across and a run of three down: 6 points."),
  },
  {
    .title = NC_ ("rules heading", "The End of the Game"),
    .text = N_ (
      "The round in which someone completes a wall row is the last. Then each full row adds 2 points, each full column 7, and each colour with all five tiles on the wall 10.\n\nBetween equal scores, more full rows win. If those are equal too, the win is shared."),
    .extent = AJUL_TABLE_EXTENT_FIRST_BOARD,
    .position = "coloured 5 1 1 *A/-/-/-/-/- 14,18,18,18,18 0,0,0,0,0 "
                "31:A/-/-/-/-:.BCDE/EA.../D.A../C..A./B...A:- " EMPTY_BOARD,
    .caption = N_ (
      "The blue tile will complete a row, a column and a colour: 2 + 7 + 10 = 19 points in bonuses."),
  },
  {
    .title = NC_ ("rules heading", "The Grey Wall"),
    .text = N_ (
      "In this variant the wall has no printed colours, and you choose the column for each tile. No row and no column may hold a colour twice. If a tile has nowhere to go, its whole line falls on the floor."),
    .extent = AJUL_TABLE_EXTENT_FIRST_BOARD,
    .position = "grey 3 1 1 *A/-/-/-/-/- 18,19,15,20,20 0,0,0,0,0 "
                "8:-/-/CCC/-/-:CA.../BC.../...../...../.....:- " EMPTY_BOARD,
    .caption =
      N_ ("The red tile of line 3 cannot go in the first two columns, which have red already."),
  },
  {
    .title = NC_ ("rules heading", "The First Crystal Wall"),
    .text = N_ (
      "This is a grey wall with five printed places. A printed place takes only its colour, but nothing keeps that colour for it: put the colour elsewhere in the same row or column, and the place is spoilt for good.\n\nA tile that goes on a printed place scores double. Later tiles count it as one. The floor is milder: its places cost 1, 0, 1, 2, 1, 2 and 3."),
    .extent = AJUL_TABLE_EXTENT_FIRST_BOARD,
    .position = "crystal-1 3 1 1 *A/-/-/-/-/- 18,17,19,20,18 0,0,0,0,0 "
                "5:-/-/BBB/-/-:...../..E../.A.E./...../..C..:- " EMPTY_BOARD,
    .caption = N_ (
      "On its printed place the yellow tile scores (3 + 2) × 2 = 10 points. The white and the red places are spoilt."),
  },
  {
    .title = NC_ ("rules heading", "The Second Crystal Wall"),
    .text = N_ (
      "Its five printed places lie in a cross, and score as any other. In return the bonuses are higher: 3 for a row, 10 for a column and 12 for a colour. The floor is that of the first crystal wall."),
    .extent = AJUL_TABLE_EXTENT_FIRST_BOARD,
    .position = "crystal-2 2 1 1 *A/-/-/-/-/- 19,19,20,20,19 0,0,0,0,0 "
                "2:-/-/-/-/-:...B./...../..E../...../.....:- " EMPTY_BOARD,
    .caption = N_ ("A row with a spoilt place can never be completed, and neither can its column."),
  },
  {
    .title = NC_ ("rules heading", "Special Factories"),
    .text = N_ (
      "They go with any wall. Of nine discs, as many as there are seats are drawn before each deal, and put on factories by lot. The factories form a ring, in which the last is next to the first. Tiles that arrive on a factory set nothing off."),
    .extent = AJUL_TABLE_EXTENT_SOURCES,
    .position =
      "coloured+special 1 1 1 */ABD/magnet-C=ACCCCE/BDE/pass=ABDE/BBDE 17,15,16,16,16 0,0,0,0,0 " EMPTY_BOARD
      " " EMPTY_BOARD,
    .caption = N_ ("The magnet on factory 2 has drawn a red tile from factories 1 and 3."),
    .lists_discs = TRUE,
  },
  {
    .title = NC_ ("rules heading", "Where the Rules Are Unsure"),
    .text = N_ (
      "The crystal floor follows reviews of the printed boards. They give all seven prices for the first wall only, so we use the same for the second. Board Game Arena’s trial version keeps the classic floor instead.\n\nThe printed rules are silent on the following, so these are our own. The fifth tile comes before the magnets act. When the shield leaves, the ring closes over its gap. The marker may land on the shield, and still starts the next round.\n\nWhen no row of any wall can be completed any more, the game ends and is scored. On the grey wall with plain factories the table offers that, and you decide. No game goes past round 50."),
  },
};

struct _AjulRulesDialog {
  AjulDialog parent_instance;

  GtkListBox *sections;
};

G_DEFINE_FINAL_TYPE (AjulRulesDialog, ajul_rules_dialog, AJUL_TYPE_DIALOG)

static void
tutorial_cb (AjulRulesDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.tutorial", NULL);
}

static GtkLabel *
add_label (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);

  return GTK_LABEL (label);
}

static void
add_picture (GtkBox *box, const Section *section, AjulWindow *window)
{
  RulesPosition position;
  GtkLabel *caption;
  GtkWidget *view;

  if (rules_position_read (section->position, strlen (section->position), &position).fault
      != RULES_POSITION_VALID)
    g_return_if_reached ();

  view = g_object_new (AJUL_TYPE_TABLE_VIEW, "show-aids", FALSE, "can-focus", FALSE, "can-target",
                       FALSE, "height-request", PICTURE_HEIGHT, NULL);
  g_object_bind_property (ajul_window_get_table_view (window), "tile-set", view, "tile-set",
                          G_BINDING_SYNC_CREATE);
  ajul_table_view_show_position (AJUL_TABLE_VIEW (view), &position, section->extent);
  gtk_box_append (box, view);

  caption = add_label (box, _(section->caption), "dim-label");
  gtk_label_set_xalign (caption, 0.5F);
  gtk_label_set_justify (caption, GTK_JUSTIFY_CENTER);
}

/* One magnet stands for all five. Returns the same in words. */
static char *
add_discs (GtkBox *box)
{
  static const RulesDisc discs[] = { RULES_DISC_EXTRA, RULES_DISC_MAGNET, RULES_DISC_KEEP,
                                     RULES_DISC_PASS, RULES_DISC_SHIELD };
  GString *words = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (discs); i++) {
    GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
    GtkBox *texts = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
    const char *name = discs[i] == RULES_DISC_MAGNET ? _("Magnets, one for each colour")
                                                     : ajul_disc_label (discs[i]);

    add_label (texts, name, "heading");
    add_label (texts, ajul_disc_explain (discs[i]), "body");
    gtk_widget_set_hexpand (GTK_WIDGET (texts), TRUE);
    gtk_box_append (line, ajul_disc_icon_new (discs[i]));
    gtk_box_append (line, GTK_WIDGET (texts));
    gtk_box_append (box, GTK_WIDGET (line));
    g_string_append_printf (words, "\n%s\n%s", name, ajul_disc_explain (discs[i]));
  }

  return g_string_free (words, FALSE);
}

/* Each section takes the focus, so that a screen reader can be led through them. */
static GtkWidget *
create_section (const Section *section, AjulWindow *window)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  const char *title = g_dpgettext2 (NULL, "rules heading", section->title);
  g_autofree char *discs = NULL;
  g_autofree char *words = NULL;

  add_label (box, title, "title-2");
  add_label (box, _(section->text), "body");
  if (section->position != NULL)
    add_picture (box, section, window);
  if (section->lists_discs)
    discs = add_discs (box);

  words = g_strconcat (_(section->text), discs, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);

  return row;
}

static void
ajul_rules_dialog_class_init (AjulRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/practice/ajul-rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulRulesDialog, sections);
  gtk_widget_class_bind_template_callback (widget_class, tutorial_cb);
}

static void
ajul_rules_dialog_init (AjulRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The section whose picture has what is not classic about @rule_set, the wall first; or else 0. */
static int
find_section (RulesSet rule_set)
{
  for (int i = 0; !rules_is_classic (rule_set) && i < (int) G_N_ELEMENTS (sections); i++) {
    const char *text = sections[i].position != NULL ? sections[i].position : "";
    RulesSet shown;

    if (rules_set_read (text, strcspn (text, " "), &shown) && !rules_is_classic (shown)
        && (rules_wall_of (shown) == rules_wall_of (rule_set)
            || (rules_has_discs (shown) && rules_has_discs (rule_set))))
      return i;
  }

  return 0;
}

/* The row has no place before the first layout. */
static gboolean
scroll_to_row_cb (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (row) == 0
      || !gtk_widget_compute_bounds (row, gtk_widget_get_parent (row), &bounds))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            bounds.origin.y);

  return G_SOURCE_REMOVE;
}

GtkWindow *
ajul_rules_dialog_new (AjulWindow *window)
{
  AjulRulesDialog *self = g_object_new (AJUL_TYPE_RULES_DIALOG, "transient-for", window, NULL);
  int first = find_section (
    ajul_session_get_node (ajul_window_get_session (window))->snapshot->position.rule_set);
  GtkWidget *row;

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    gtk_list_box_append (self->sections, create_section (&sections[i], window));

  row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->sections, first));
  gtk_window_set_focus (GTK_WINDOW (self), row);
  gtk_widget_add_tick_callback (row, scroll_to_row_cb, NULL, NULL);

  return GTK_WINDOW (self);
}
