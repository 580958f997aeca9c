/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* The add-ins, and the room that the window has for them. */

#include "ui/ajul-window-addin.h"
#include "ui/ajul-window-private.h"
#include "ui/coach/ajul-coach-addin.h"
#include "ui/net/ajul-net-addin.h"

typedef struct {
  AjulWindow *window;
  GPtrArray *addins; /* the window drops its own reference when it closes */
  AjulStoredGame *stored;
  AjulStoredFunc func;
  GData *notes;
} Reading;

void
ajul_window_load_addins (AjulWindow *self)
{
  const GType types[] = { AJUL_TYPE_COACH_ADDIN, AJUL_TYPE_NET_ADDIN };

  self->addins = g_ptr_array_new_with_free_func (g_object_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    AjulWindowAddin *addin = g_object_new (types[i], NULL);

    g_ptr_array_add (self->addins, addin);
    if (AJUL_WINDOW_ADDIN_GET_IFACE (addin)->load != NULL)
      AJUL_WINDOW_ADDIN_GET_IFACE (addin)->load (addin, self);
  }
}

void
ajul_window_unload_addins (AjulWindow *self)
{
  g_autoptr (GPtrArray) addins = g_steal_pointer (&self->addins);

  for (guint i = 0; i < addins->len; i++) {
    AjulWindowAddin *addin = addins->pdata[i];

    if (AJUL_WINDOW_ADDIN_GET_IFACE (addin)->unload != NULL)
      AJUL_WINDOW_ADDIN_GET_IFACE (addin)->unload (addin, self);
  }
}

void
ajul_window_addins_ready (AjulWindow *self, gboolean first_launch)
{
  for (guint i = 0; i < self->addins->len; i++) {
    AjulWindowAddin *addin = self->addins->pdata[i];

    if (AJUL_WINDOW_ADDIN_GET_IFACE (addin)->ready != NULL)
      AJUL_WINDOW_ADDIN_GET_IFACE (addin)->ready (addin, self, first_launch);
  }
}

gboolean
ajul_window_addins_open_text (AjulWindow *self, const char *text)
{
  for (guint i = 0; i < self->addins->len; i++) {
    AjulWindowAddin *addin = self->addins->pdata[i];
    AjulWindowAddinInterface *iface = AJUL_WINDOW_ADDIN_GET_IFACE (addin);

    if (iface->open_text != NULL && iface->open_text (addin, self, text))
      return TRUE;
  }

  return FALSE;
}

static void
read_notes_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  for (guint i = 0; i < reading->addins->len; i++) {
    AjulWindowAddinInterface *iface = AJUL_WINDOW_ADDIN_GET_IFACE (reading->addins->pdata[i]);

    if (iface->read_notes != NULL)
      iface->read_notes (reading->stored->record, &reading->notes);
  }

  g_task_return_boolean (task, TRUE);
}

static void
notes_read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Reading *reading = data;

  if (!ajul_window_is_closed (reading->window))
    reading->func (reading->window, reading->stored, &reading->notes);

  g_datalist_clear (&reading->notes);
  ajul_stored_game_free (reading->stored);
  g_ptr_array_unref (reading->addins);
  g_object_unref (reading->window);
}

void
ajul_window_addins_read_notes (AjulWindow *self, AjulStoredGame *stored, AjulStoredFunc func)
{
  Reading *reading = g_new (Reading, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, notes_read_cb, reading);

  *reading = (Reading){ g_object_ref (self), g_ptr_array_ref (self->addins), stored, func };
  g_task_set_task_data (task, reading, NULL);
  g_task_run_in_thread (task, read_notes_thread);
}

gboolean
ajul_window_addins_resume (AjulWindow *self, const AjulRecord *record, GData **notes)
{
  for (guint i = 0; i < self->addins->len; i++) {
    AjulWindowAddin *addin = self->addins->pdata[i];
    AjulWindowAddinInterface *iface = AJUL_WINDOW_ADDIN_GET_IFACE (addin);

    if (iface->resume != NULL && iface->resume (addin, self, record, notes))
      return TRUE;
  }

  return FALSE;
}

GMenu *
ajul_window_get_menu (AjulWindow *self, AjulMenu menu)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);
  g_return_val_if_fail (menu < AJUL_N_MENUS, NULL);

  return self->menus[menu];
}

void
ajul_window_add_header_button (AjulWindow *self,
                               const char *action,
                               const char *icon_name,
                               const char *tooltip)
{
  GtkWidget *button;

  g_return_if_fail (AJUL_IS_WINDOW (self));

  button = gtk_button_new_from_icon_name (icon_name);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  adw_header_bar_pack_end (self->header_bar, button);
}

void
ajul_window_add_banner (AjulWindow *self, GtkWidget *banner)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  gtk_box_append (self->banners, banner);
}

void
ajul_window_remove_banner (AjulWindow *self, GtkWidget *banner)
{
  GtkWidget *focus;

  g_return_if_fail (AJUL_IS_WINDOW (self));

  focus = gtk_window_get_focus (GTK_WINDOW (self));
  if (focus != NULL && gtk_widget_is_ancestor (focus, banner))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));

  gtk_box_remove (self->banners, banner);
}
