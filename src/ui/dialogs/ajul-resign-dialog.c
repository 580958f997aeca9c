/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-resign-dialog.h"

#include <glib/gi18n.h>

#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-combo-row.h"

typedef struct {
  AjulSession *session;
  AdwComboRow *row;
  int seats[RULES_MAX_SEATS]; /* one for each choice of the row */
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_object_unref (question->session);
  g_free (question);
}

static void
accept_cb (AdwMessageDialog *dialog, const char *response, Question *question)
{
  ajul_session_resign (question->session,
                       question->seats[adw_combo_row_get_selected (question->row)]);
}

/* The person to move, or else any person. */
static int
rate_guess (AjulRuntime *runtime, int seat)
{
  if (!ajul_runtime_seat_is_human (runtime, seat))
    return 0;

  return seat == ajul_game_get_seat (ajul_runtime_get_game (runtime)) ? 2 : 1;
}

void
ajul_resign_dialog_present (GtkWindow *parent, AjulSession *session)
{
  AjulRuntime *runtime = ajul_session_get_runtime (session);
  const AjulRecord *record = ajul_session_get_record (session);
  guint seats = ajul_session_get_resigners (session);
  const char *body = ajul_record_get_n_seats (record) > RULES_MIN_SEATS
    /* Translators: "seat" is whoever plays there, not the place. */
    ? _("A seat that resigns is ranked last. The game goes on while two seats remain.")
    /* Translators: "seat" is whoever plays there, not the place. */
    : _("The other seat wins the game.");
  AdwMessageDialog *dialog = ajul_message_new_question (parent, _("Resign?"), body, _("_Resign"));
  GtkWidget *list = gtk_list_box_new ();
  Question *question = g_new0 (Question, 1);
  guint count = 0;
  guint guess = 0;

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    if ((seats & 1U << seat) == 0)
      continue;

    question->seats[count] = seat;
    if (rate_guess (runtime, seat) > rate_guess (runtime, question->seats[guess]))
      guess = count;
    count++;
  }

  question->session = g_object_ref (session);
  question->row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _("Who Resigns"), NULL);
  ajul_combo_row_offer_seats (question->row, record, seats);
  adw_combo_row_set_selected (question->row, guess);
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (question->row));
  gtk_widget_add_css_class (list, "boxed-list");
  adw_message_dialog_set_extra_child (dialog, list);

  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (accept_cb), question,
                         question_free, G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (dialog));
}
