/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/ajul-announcer.h"

#include "ui/ajul-compat.h"

/* A screen reader breaks off at each key, of which it learns from the compositor. An answer to the
 * key that is sent at once can overtake that news, and is then never heard.
 */
#define KEY_PRESS_MS 100

/* A window that opens, or whose dialog closes, is about to become active, and the screen reader
 * then breaks off to name it. One that stays in the background waits no longer than this.
 */
#define ACTIVATION_MS 1000
#define FIRST_ACTIVATION_MS 10000

/* Each window has one, from its first announcement on. */
typedef struct {
  GtkWindow *window;
  GString *unsaid;
  GtkWidget *status; /* weak; may be NULL */
  guint source;
  gboolean has_been_active;
} Announcer;

#define KEY "ajul-announcer"

static void
announcer_free (gpointer data)
{
  Announcer *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_weak_pointer (&self->status);
  g_string_free (self->unsaid, TRUE);
  g_free (self);
}

static void
speak_cb (gpointer data)
{
  Announcer *self = data;

  self->source = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    ajul_compat_announce (self->window, self->unsaid->str);
  g_string_truncate (self->unsaid, 0);
}

static void
speak_if_active (Announcer *self)
{
  if (!gtk_window_is_active (self->window))
    return;

  self->has_been_active = TRUE;
  g_clear_handle_id (&self->source, g_source_remove);
  if (self->unsaid->len > 0)
    self->source = g_timeout_add_once (KEY_PRESS_MS, speak_cb, self);
}

static Announcer *
get_announcer (GtkWindow *window)
{
  Announcer *self = g_object_get_data (G_OBJECT (window), KEY);

  if (self == NULL) {
    self = g_new (Announcer, 1);
    *self = (Announcer){ window, g_string_new (NULL) };
    g_object_set_data_full (G_OBJECT (window), KEY, self, announcer_free);
    g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (speak_if_active), self);
  }

  return self;
}

void
ajul_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Announcer *self;

  if (!GTK_IS_WINDOW (root))
    return;

  self = get_announcer (GTK_WINDOW (root));
  if (!g_str_has_suffix (self->unsaid->str, text))
    g_string_append_printf (self->unsaid, "%s%s", self->unsaid->len > 0 ? "\n" : "", text);

  if (self->status != NULL) {
    GtkAccessible *status = GTK_ACCESSIBLE (self->status);

    /* Without this, the same text twice would be no change. */
    gtk_accessible_update_property (status, GTK_ACCESSIBLE_PROPERTY_LABEL, " ", -1);
    gtk_accessible_update_property (status, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  }

  if (gtk_window_is_active (self->window))
    speak_if_active (self);
  else if (self->source == 0)
    self->source = g_timeout_add_once (self->has_been_active ? ACTIVATION_MS : FIRST_ACTIVATION_MS,
                                       speak_cb, self);
}

void
ajul_announce_verdict (GtkLabel *label, const char *text, const char *style)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    ajul_announce (GTK_WIDGET (label), text);

  gtk_label_set_text (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ style, NULL });
}

void
ajul_announce_keep_in (GtkWidget *status)
{
  g_set_weak_pointer (&get_announcer (GTK_WINDOW (gtk_widget_get_root (status)))->status, status);
}

void
ajul_name_buttons (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (tooltip != NULL && (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))) {
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                    -1);
    return;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ajul_name_buttons (child);
}
