/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-lobby.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "ui/net/ajul-reach-group.h"
#include "ui/widgets/ajul-seat-icon.h"
#include "ui/widgets/ajul-toasts.h"

enum { KNOCK_SPACING = 12 };

typedef struct {
  AjulLobby *lobby;
  AdwActionRow *row;
  GtkWidget *free_button;
} SeatRow;

struct _AjulLobby {
  AjulDialog parent_instance;

  GtkWidget *start_button;
  AdwToastOverlay *toasts;
  GtkLabel *invitation_label;
  GtkWidget *warning_label;
  GtkWidget *copy_button;
  AjulReachGroup *reach_group;
  GtkWidget *knocks_group;
  GtkListBox *knocks_list;
  GtkLabel *no_knocks_label;
  AdwPreferencesGroup *seats_group;

  AjulSession *session;
  AjulHost *host;
  gboolean is_pending; /* the invitation is not whole yet */
  gboolean wants_copy; /* and is to be copied once it is */
  char *copied;        /* the invitation as it was last copied */
  SeatRow seats[RULES_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (AjulLobby, ajul_lobby, AJUL_TYPE_DIALOG)

static const char *
describe_state (AjulSeatState state)
{
  switch (state) {
  case AJUL_SEAT_OPEN:
    return C_("state of a seat", "Waiting for a guest…");
  case AJUL_SEAT_PRESENT:
    return C_("state of a seat", "Connected");
  case AJUL_SEAT_AWAY:
    return C_("state of a seat", "Away");
  case AJUL_SEAT_STAND_IN:
    return C_("state of a seat", "Standing in for a guest who is away");
  case AJUL_SEAT_AT_HOST:
    break;
  }

  return C_("state of a seat", "On this computer");
}

static const char *
describe_listing (AjulListing listing)
{
  switch (listing) {
  case AJUL_LISTING_PENDING:
    return _("This table is not listed yet.");
  case AJUL_LISTING_NO_AVAHI:
    return _("Tables cannot be listed, as the Avahi service is not running.");
  case AJUL_LISTING_REFUSED:
    return _("This table is not listed, as Avahi refused it. The invitation still works.");
  case AJUL_LISTING_LISTED:
    break;
  }

  return _("Nobody nearby is asking to join.");
}

static void
update (AjulLobby *self)
{
  const AjulRecord *record = ajul_session_get_record (self->session);
  guint n_spectators = ajul_host_get_n_spectators (self->host);
  g_autofree char *watching = g_strdup_printf (
    ngettext ("%u spectator is watching.", "%u spectators are watching.", n_spectators),
    n_spectators);

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *name = ajul_record_dup_display_name (record, seat);
    AjulSeatState state = ajul_host_get_seat_state (self->host, seat);

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->seats[seat].row), name);
    adw_action_row_set_subtitle (self->seats[seat].row, describe_state (state));
    gtk_widget_set_visible (self->seats[seat].free_button, state != AJUL_SEAT_AT_HOST
                                                             && state != AJUL_SEAT_OPEN
                                                             && !ajul_host_has_ended (self->host));
  }

  gtk_label_set_text (self->no_knocks_label, describe_listing (ajul_host_get_listing (self->host)));
  adw_preferences_group_set_description (self->seats_group, n_spectators > 0 ? watching : NULL);
  gtk_widget_set_sensitive (self->start_button, ajul_host_is_full (self->host));
}

static void
warning_cb (GtkWidget *label, GParamSpec *pspec, AjulHostedSession *session)
{
  g_autofree char *warning = NULL;

  g_object_get (session, "warning", &warning, NULL);
  g_object_set (label, "label", warning, "visible", warning != NULL, NULL);
}

static void
free_cb (SeatRow *seat)
{
  ajul_host_free_seat (seat->lobby->host, (int) (seat - seat->lobby->seats));
}

static void
add_seat (AjulLobby *self, SeatRow *seat)
{
  seat->lobby = self;
  seat->row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL);
  seat->free_button =
    g_object_new (GTK_TYPE_BUTTON, "label",
                  _("Free Seat"), "tooltip-text",
                     _("Open this seat for another guest"), "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (seat->free_button, "clicked", G_CALLBACK (free_cb), seat);
  adw_action_row_add_prefix (seat->row, ajul_seat_icon_new ((int) (seat - self->seats)));
  adw_action_row_add_suffix (seat->row, seat->free_button);
  adw_preferences_group_add (self->seats_group, GTK_WIDGET (seat->row));
}

char *
ajul_lobby_describe_knock (AjulCaller *caller)
{
  const char *given = ajul_caller_get_name (caller);
  g_autofree char *name = given != NULL ? ajul_text_isolate (given, 0) : NULL;

  if (name == NULL)
    return g_strdup (ajul_caller_get_watch (caller) ? _("Someone asks to watch.")
                                                    : _("Someone asks for a seat."));
  if (ajul_caller_get_watch (caller))
    /* Translators: %s is a person's name. */
    return g_strdup_printf (_("%s asks to watch."), name);

  /* Translators: %s is a person's name. */
  return g_strdup_printf (_("%s asks for a seat."), name);
}

static void
approve_cb (AjulCaller *caller)
{
  ajul_caller_answer (caller, TRUE);
}

static void
decline_cb (AjulCaller *caller)
{
  ajul_caller_answer (caller, FALSE);
}

static void
add_answer (GtkBox *box, const char *label, GCallback callback, AjulCaller *caller)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_object (button, "clicked", callback, caller, G_CONNECT_SWAPPED);
  gtk_box_append (box, button);
}

static GtkWidget *
create_knock_row (gpointer caller, gpointer user_data)
{
  g_autofree char *wish = ajul_lobby_describe_knock (caller);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start",
                              KNOCK_SPACING, "margin-end", KNOCK_SPACING, "margin-top",
                              KNOCK_SPACING, "margin-bottom", KNOCK_SPACING, NULL);
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", KNOCK_SPACING / 2, NULL);
  GtkWidget *code = g_object_new (GTK_TYPE_LABEL, "label", ajul_caller_get_code (caller), "halign",
                                  GTK_ALIGN_START, "hexpand", TRUE, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  /* In a language that runs right to left, the two groups of digits would change places. */
  gtk_widget_set_direction (code, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (code, "title-2");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, wish,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  ajul_caller_get_code (caller), -1);

  gtk_box_append (line, code);
  add_answer (line, _("Decline"), G_CALLBACK (decline_cb), caller);
  add_answer (line, _("Let In"), G_CALLBACK (approve_cb), caller);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", wish, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  gtk_box_append (box, GTK_WIDGET (line));

  return row;
}

static void
copy_cb (AjulLobby *self)
{
  self->wants_copy = self->is_pending;
  if (self->is_pending)
    return;

  g_free (self->copied);
  self->copied = g_strdup (gtk_label_get_text (self->invitation_label));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->copied);
  ajul_toasts_show (GTK_WIDGET (self->toasts), _("Invitation copied"));
}

static void
routes_changed_cb (AjulLobby *self, AjulRoutes *routes)
{
  g_autofree char *invitation = NULL;

  if (self->host == NULL)
    return;

  invitation = ajul_host_dup_invitation (self->host);
  self->is_pending = ajul_routes_is_pending (routes);
  gtk_label_set_text (self->invitation_label,
                      self->is_pending ? _("Waiting for the router…") : invitation);

  if (self->wants_copy) {
    copy_cb (self);
  } else if (!self->is_pending && self->copied != NULL && !g_str_equal (self->copied, invitation)) {
    g_clear_pointer (&self->copied, g_free);
    ajul_toasts_show (GTK_WIDGET (self->toasts), _("Copy the new invitation"));
  }
}

static void
start_cb (AjulLobby *self)
{
  AjulWindow *window = AJUL_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  AjulSession *session = g_object_ref (self->session);

  gtk_window_destroy (GTK_WINDOW (self));
  ajul_session_stack_show (ajul_window_get_stack (window), session);
}

/* A game that has not started ends with its lobby, however long the widget is kept. */
static void
ajul_lobby_unrealize (GtkWidget *widget)
{
  AjulLobby *self = AJUL_LOBBY (widget);

  g_signal_handlers_disconnect_by_data (self->host, self);
  g_clear_object (&self->session);
  g_clear_object (&self->host);
  g_clear_pointer (&self->copied, g_free);

  GTK_WIDGET_CLASS (ajul_lobby_parent_class)->unrealize (widget);
}

static void
ajul_lobby_class_init (AjulLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = ajul_lobby_unrealize;

  g_type_ensure (AJUL_TYPE_REACH_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ajul-lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, start_button);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, toasts);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, invitation_label);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, warning_label);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, copy_button);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, reach_group);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, knocks_group);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, knocks_list);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, no_knocks_label);
  gtk_widget_class_bind_template_child (widget_class, AjulLobby, seats_group);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
ajul_lobby_init (AjulLobby *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* A hyphen at the end of a line would be taken for part of the invitation. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (self->invitation_label, attributes);
}

GtkWindow *
ajul_lobby_new (AjulWindow *window, AjulHostedSession *session)
{
  AjulLobby *self = g_object_new (AJUL_TYPE_LOBBY, "transient-for", window, NULL);
  AjulHost *host = ajul_hosted_session_get_host (session);
  gboolean started = ajul_session_has_started (AJUL_SESSION (session));
  AjulRoutes *routes = ajul_host_get_routes (host);

  self->session = g_object_ref (AJUL_SESSION (session));
  self->host = g_object_ref (host);
  for (int seat = 0; seat < ajul_record_get_n_seats (ajul_session_get_record (self->session));
       seat++)
    add_seat (self, &self->seats[seat]);

  ajul_reach_group_follow (self->reach_group, routes, ajul_window_get_settings (window));
  g_signal_connect_object (routes, "changed", G_CALLBACK (routes_changed_cb), self,
                           G_CONNECT_SWAPPED);
  routes_changed_cb (self, routes);
  gtk_list_box_bind_model (self->knocks_list, ajul_host_get_knocks (host), create_knock_row, NULL,
                           NULL);
  gtk_widget_set_visible (self->knocks_group, ajul_host_get_keys (host)->listed);
  gtk_widget_set_visible (self->start_button, !started);
  gtk_window_set_focus (GTK_WINDOW (self), self->copy_button);

  g_signal_connect_object (session, "notify::warning", G_CALLBACK (warning_cb), self->warning_label,
                           G_CONNECT_SWAPPED);
  warning_cb (self->warning_label, NULL, session);
  g_signal_connect_swapped (host, "changed", G_CALLBACK (update), self);
  update (self);

  return GTK_WINDOW (self);
}
