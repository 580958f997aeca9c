/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-library-row.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "game/ajul-narrator.h"
#include "game/ajul-wall-words.h"
#include "ui/widgets/ajul-seat-icon.h"

enum { LINE_SPACING = 2, SEAT_SPACING = 12, BADGE_SPACING = 4, BADGES_IN_A_LINE = 3 };

static char *
format_seat (const AjulRecord *outline, int seat)
{
  g_autofree char *name = ajul_record_dup_label (outline, seat);

  /* Translators: a player and their score, in a list. */
  return g_strdup_printf (C_("name and score", "%1$s (%2$d)"), name,
                              outline->root->snapshot->position.boards[seat].score);
}

static char *
format_date (const AjulLibraryEntry *entry)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (entry->time);

  /* Translators: when a game was played, for g_date_time_format(): "5 March 2027, 14:30". */
  /* xgettext:no-c-format */
  return date != NULL ? g_date_time_format (date, _("%-d %B %Y, %H:%M")) : NULL;
}

static char *
format_result (const AjulLibraryEntry *entry, const AjulRecord *outline)
{
  if (entry->is_open)
    return g_strdup (_("Open in a window now"));
  if (outline == NULL)
    return g_strdup (entry->fault);
  if (ajul_record_is_finished (outline))
    return ajul_narrate_result (outline->root->snapshot, outline);

  return g_strdup_printf (_("Unfinished, in round %d"), outline->root->snapshot->position.round);
}

char *
ajul_library_row_dup_summary (AjulLibraryEntry *entry)
{
  g_autoptr (AjulRecord) outline = ajul_library_entry_dup_outline (entry);
  GString *text = g_string_new (outline == NULL ? _("A game that cannot be read") : NULL);

  for (int seat = 0; outline != NULL && seat < ajul_record_get_n_seats (outline); seat++)
    ajul_text_append (text, C_("list separator", ", "), format_seat (outline, seat));
  ajul_text_append (text, "\n", format_date (entry));

  return g_string_free (text, FALSE);
}

static GtkWidget *
new_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, NULL);
}

static GtkWidget *
new_seats (const AjulRecord *outline)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", SEAT_SPACING, NULL);

  for (int seat = 0; seat < ajul_record_get_n_seats (outline); seat++) {
    g_autofree char *text = format_seat (outline, seat);

    gtk_grid_attach (GTK_GRID (grid), ajul_seat_tag_new (seat, text), seat % 2, seat / 2, 1, 1);
  }

  return grid;
}

static GStrv
dup_badges (const AjulLibraryEntry *entry, RulesSet rule_set)
{
  g_autoptr (GStrvBuilder) badges = g_strv_builder_new ();
  g_auto (GStrv) walls = ajul_wall_dup_labels ();
  /* Translators: %s is the kind of wall, such as "Grey". */
  g_autofree char *wall = g_strdup_printf (_("Wall: %s"), walls[rules_wall_of (rule_set)]);
  /* Translators: a badge, with the strength of a computer player from 1 to 8. */
  g_autofree char *level = g_strdup_printf (_("Level %d"), entry->level);

  if (entry->level > 0)
    g_strv_builder_add (badges, level);
  if (entry->is_rated)
    g_strv_builder_add (badges, C_("a game", "Rated"));
  if (entry->is_reviewed)
    g_strv_builder_add (badges, C_("a game", "Reviewed"));
  if (entry->has_notes)
    g_strv_builder_add (badges, _("Notes"));
  if (rules_wall_of (rule_set) != rules_wall_of (RULES_DEFAULT_SET))
    g_strv_builder_add (badges, wall);
  if (rules_has_discs (rule_set))
    g_strv_builder_add (badges, _("Special factories"));

  return g_strv_builder_end (badges);
}

static void
add_badges (GtkBox *row, const AjulLibraryEntry *entry, RulesSet rule_set)
{
  g_auto (GStrv) badges = dup_badges (entry, rule_set);
  GtkWidget *line = NULL;

  for (int i = 0; badges[i] != NULL; i++) {
    if (i % BADGES_IN_A_LINE == 0) {
      line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, BADGE_SPACING);
      gtk_box_append (row, line);
    }
    gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", badges[i], "ellipsize",
                                                  PANGO_ELLIPSIZE_END, "css-classes",
                                                  (const char *[]){ "badge", NULL }, NULL));
  }
}

GtkWidget *
ajul_library_row_new (AjulLibraryEntry *entry)
{
  g_autoptr (AjulRecord) outline = ajul_library_entry_dup_outline (entry);
  g_autofree char *result = format_result (entry, outline);
  g_autofree char *date = format_date (entry);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, LINE_SPACING));
  GtkWidget *seats =
    outline != NULL ? new_seats (outline) : new_label (_("A game that cannot be read"));
  GtkWidget *date_label = new_label (date);

  gtk_widget_add_css_class (seats, "heading");
  gtk_widget_set_css_classes (date_label, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (row, seats);
  gtk_box_append (row, new_label (result));
  gtk_box_append (row, date_label);
  if (outline != NULL)
    add_badges (row, entry, outline->root->snapshot->position.rule_set);

  return GTK_WIDGET (row);
}
