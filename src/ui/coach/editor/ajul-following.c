/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/editor/ajul-following.h"

#include <glib/gi18n.h>

#include "session/ajul-followed-session.h"
#include "session/ajul-setup.h"
#include "ui/coach/ajul-start-dialog.h"
#include "ui/coach/editor/ajul-deal-dialog.h"

#define BANNER "deal"

/* The rows of the dialog that starts one. */
typedef struct {
  AjulWindow *window;
  GtkWidget *names[RULES_MAX_SEATS];
  AdwComboRow *first;
} Choices;

static void
deal_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AjulSession *session = ajul_window_get_session (window);
  const AjulNode *node = ajul_session_get_node (session);
  const AjulNode *next = ajul_node_get_next (node);
  GtkWindow *dialog = ajul_deal_dialog_new (
    window, &node->snapshot->position,
    next != NULL && next->snapshot->event.kind == AJUL_EVENT_DEAL ? &next->snapshot->event.deal
                                                                  : NULL);

  g_signal_connect_object (dialog, "done", G_CALLBACK (ajul_followed_session_deal), session,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
update (AjulWindow *window)
{
  AjulFollowedSession *session = ajul_window_find (window, AJUL_TYPE_FOLLOWED_SESSION);
  gboolean takes_deal = session != NULL && ajul_followed_session_takes_deal (session);
  const AjulNode *node = ajul_session_get_node (ajul_window_get_session (window));
  g_autofree char *text = g_strdup_printf (_("Enter the tiles that are dealt for round %d."),
                                              node->snapshot->position.round);

  ajul_window_enable_action (window, "deal", takes_deal);
  ajul_banners_set (ajul_window_get_banners (window), BANNER, takes_deal ? text : NULL,
                    AJUL_BANNER_SPOKEN, _("Enter _Deal…"), "win.deal", NULL);
  if (takes_deal && node->first_child == NULL)
    ajul_banners_offer (ajul_window_get_banners (window), BANNER);
}

static void
start_cb (Choices *self)
{
  GSettings *settings = ajul_window_get_settings (self->window);
  RulesPosition position;
  AjulRecord *record;

  rules_position_init (&position, g_settings_get_enum (settings, "follow-seats"),
                       rules_set_of (g_settings_get_enum (settings, "follow-wall"),
                                     g_settings_get_enum (settings, "follow-factories")),
                       (int) adw_combo_row_get_selected (self->first));
  record = ajul_record_new (&position);
  record->date = g_date_time_new_now_local ();

  for (int seat = 0; seat < position.n_seats; seat++) {
    g_autofree char *name =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->names[seat]))));

    record->names[seat] = *name != '\0' ? g_steal_pointer (&name) : NULL;
  }

  ajul_side_pane_show (ajul_window_get_pane (self->window), "analysis");
  ajul_session_stack_show (ajul_window_get_stack (self->window),
                           ajul_followed_session_new (record));
}

static void
seats_cb (GObject *dialog)
{
  Choices *self = g_object_get_data (dialog, "choices");
  guint n_seats =
    (guint) g_settings_get_enum (ajul_window_get_settings (self->window), "follow-seats");
  guint first = adw_combo_row_get_selected (self->first);
  g_autoptr (GtkStringList) seats = gtk_string_list_new (NULL);

  for (guint seat = 0; seat < RULES_MAX_SEATS; seat++) {
    gtk_widget_set_visible (self->names[seat], seat < n_seats);
    if (seat < n_seats)
      gtk_string_list_take (seats, g_strdup_printf (_("Seat %d"), (int) seat + 1));
  }

  adw_combo_row_set_model (self->first, G_LIST_MODEL (seats));
  adw_combo_row_set_selected (self->first, first < n_seats ? first : 0);
}

static void
follow_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GSettings *settings = ajul_window_get_settings (window);
  g_autoptr (AjulSetup) setup =
    ajul_setup_load (settings, ajul_window_get_catalogue (window), FALSE);
  AjulStartDialog *dialog = ajul_start_dialog_new (
    window,
    _("Follow a Game"),
      _("Enter the deals and moves of a game at another table, and analyse or review it here. List the seats in the order of play, starting with your own."));
  Choices *self = g_new0 (Choices, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (dialog), "choices", self, g_free);
  ajul_start_dialog_add_format (dialog, "follow-seats", "follow-wall", "follow-factories");

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    g_autofree char *title = g_strdup_printf (_("Name of Seat %d"), seat + 1);

    self->names[seat] =
      g_object_new (ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", title, "text",
                    seat == 0 ? setup->names[0] : "", "activates-default", TRUE, NULL);
    ajul_start_dialog_add (dialog, self->names[seat]);
  }

  self->first = ajul_start_dialog_add_choice (dialog, _("Who _Begins"), NULL, NULL);
  g_signal_connect_object (settings, "changed::follow-seats", G_CALLBACK (seats_cb), dialog,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (dialog, "start", G_CALLBACK (start_cb), self);
  seats_cb (G_OBJECT (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ajul_add_following (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "deal", deal_cb }, { "follow", follow_cb }, { NULL } };

  ajul_window_add_actions (window, actions, window);
  ajul_window_watch (window, AJUL_TYPE_GAME, "notify::snapshot", G_CALLBACK (update), window);
}
