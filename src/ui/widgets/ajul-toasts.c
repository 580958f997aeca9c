/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Early libadwaita uses freed memory if a toast has slid out before it has finished sliding in.
 * There, a dismissal is held back until the last toast to appear has had its frames.
 */

#include "ui/widgets/ajul-toasts.h"

#include "ui/ajul-compat.h"
#include "ui/widgets/ajul-announcer.h"

/* libadwaita's longest entrance, and a little more. */
#define ENTRANCE_US (550 * G_TIME_SPAN_MILLISECOND)

/* A host has one while a toast may be sliding in. */
typedef struct {
  gint64 end;     /* in the frame clock's time; 0 until the first frame */
  AdwToast *held; /* the one on show, if it has been dismissed */
} Entrance;

#define KEY "ajul-toast-entrance"

static void
entrance_free (gpointer data)
{
  g_clear_object (&((Entrance *) data)->held);
  g_free (data);
}

static gboolean
tick_cb (GtkWidget *host, GdkFrameClock *clock, gpointer data)
{
  Entrance *entrance = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  g_autoptr (AdwToast) held = NULL;

  if (entrance->end == 0)
    entrance->end = now + ENTRANCE_US;
  if (now < entrance->end)
    return G_SOURCE_CONTINUE;

  /* The entrance ends in this frame at the latest, and an exit that begins now ends in a later one.
   */
  held = g_steal_pointer (&entrance->held);
  g_object_set_data (G_OBJECT (host), KEY, NULL);
  if (held != NULL)
    g_signal_emit_by_name (held, "dismissed");

  return G_SOURCE_REMOVE;
}

static void
begin_entrance (GtkWidget *host)
{
  Entrance *entrance = g_object_get_data (G_OBJECT (host), KEY);

  if (entrance != NULL) {
    entrance->end = 0;
  } else if (gtk_widget_get_mapped (host) && adw_get_enable_animations (host)) {
    entrance = g_new0 (Entrance, 1);
    g_object_set_data_full (G_OBJECT (host), KEY, entrance, entrance_free);
    gtk_widget_add_tick_callback (host, tick_cb, entrance, NULL);
  }
}

static void
dismissed_cb (AdwToast *toast, GtkWidget *host)
{
  Entrance *entrance = g_object_get_data (G_OBJECT (host), KEY);

  if (entrance == NULL) {
    /* Of the next toast, if one waits. */
    begin_entrance (host);
  } else if (gtk_widget_get_mapped (host)) {
    g_set_object (&entrance->held, toast);
    g_signal_stop_emission_by_name (toast, "dismissed");
  }
}

void
ajul_toasts_show (GtkWidget *host, const char *text)
{
  AdwToast *toast = adw_toast_new ("");
  /* A title would be markup, and later libadwaita would announce it a second time. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  gtk_widget_set_tooltip_text (label, text);
  gtk_widget_add_css_class (label, "heading");
  adw_toast_set_custom_title (toast, label);

  if (AJUL_COMPAT_TOASTS_ARE_FRAGILE) {
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), host, 0);
    begin_entrance (host);
  }

  if (ADW_IS_TOAST_OVERLAY (host))
    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (host), toast);
  else
    adw_preferences_window_add_toast (ADW_PREFERENCES_WINDOW (host), toast);
  ajul_announce (host, text);
}
