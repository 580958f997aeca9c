/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/ajul-window-private.h"
#include "ui/dialogs/ajul-about.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/dialogs/ajul-preferences.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-split.h"
#include "ui/widgets/ajul-toasts.h"

enum { PROP_0, PROP_RUNTIME, PROP_VISIBLE_PAGE, N_PROPS };

G_DEFINE_FINAL_TYPE (AjulWindow, ajul_window, ADW_TYPE_APPLICATION_WINDOW)

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *self = data;

  ajul_preferences_present (GTK_WINDOW (self), self->settings, self->catalogue);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_about_present (data);
}

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (data, "fullscreened", !gtk_window_is_fullscreen (data), NULL);
}

static void
view_message_cb (AjulWindow *self, AjulTableMessage kind, const char *text)
{
  ajul_status_set_message (self->status, text, kind == AJUL_TABLE_MESSAGE_REFUSAL);

  if (kind == AJUL_TABLE_MESSAGE_REFUSAL)
    ajul_sounds_play (self->sounds, AJUL_SOUND_REFUSAL);
}

/* Play goes on from the keyboard at once. GTK 4.8 would leave the focus in a closed submenu, where
 * no key works.
 */
static void
menu_closed_cb (AjulWindow *self)
{
  if (!ajul_window_is_closed (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* Menus are built on first use, which keeps them out of the time to the first frame. */
static void
create_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, model);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (menu_closed_cb), gtk_widget_get_root (GTK_WIDGET (button)),
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
restore_size (AjulWindow *self)
{
  int width;
  int height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, G_MAXINT16),
                               CLAMP (height, 1, G_MAXINT16));

  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static gboolean
ajul_window_close_request (GtkWindow *window)
{
  AjulWindow *self = AJUL_WINDOW (window);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));

  return !ajul_window_confirm_close (self);
}

/* Dialogs and pending reads may keep the object alive for a while, but the game ends here. */
static void
shut_down (AjulWindow *self)
{
  if (ajul_window_is_closed (self))
    return;

  g_cancellable_cancel (self->closed);
  ajul_window_clear_tables (self);
}

static void
window_removed_cb (AjulWindow *self, GtkWindow *window)
{
  if (window == GTK_WINDOW (self))
    shut_down (self);
}

static void
ajul_window_dispose (GObject *object)
{
  AjulWindow *self = AJUL_WINDOW (object);

  shut_down (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), AJUL_TYPE_WINDOW);

  G_OBJECT_CLASS (ajul_window_parent_class)->dispose (object);
}

static void
ajul_window_finalize (GObject *object)
{
  AjulWindow *self = AJUL_WINDOW (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->catalogue);
  g_clear_object (&self->sounds);
  g_clear_object (&self->closed);
  g_clear_object (&self->runtime_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->first_file);
  g_free (self->first_error);
  g_clear_object (&self->result_actions);
  g_clear_pointer (&self->addin_shortcuts, g_array_unref);

  G_OBJECT_CLASS (ajul_window_parent_class)->finalize (object);
}

static void
ajul_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulWindow *self = AJUL_WINDOW (object);

  switch (id) {
  case PROP_RUNTIME:
    g_value_set_object (value, self->shown.runtime);
    break;
  case PROP_VISIBLE_PAGE:
    g_value_set_string (value, ajul_window_get_visible_page (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
bind_menus (GtkWidgetClass *widget_class)
{
  static const char *const ids[AJUL_N_MENUS] = {
    [AJUL_MENU_PLAY] = "play_menu",       [AJUL_MENU_NETWORK] = "network_menu",
    [AJUL_MENU_GAME] = "game_menu",       [AJUL_MENU_LEARN] = "learn_menu",
    [AJUL_MENU_ANALYSE] = "analyse_menu", [AJUL_MENU_PROGRESS] = "progress_menu",
    [AJUL_MENU_HELP] = "help_menu",
  };

  for (int i = 0; i < AJUL_N_MENUS; i++)
    gtk_widget_class_bind_template_child_full (widget_class, ids[i], FALSE,
                                               G_STRUCT_OFFSET (AjulWindow, menus)
                                                 + i * (gssize) sizeof (GMenu *));
}

static void
ajul_window_class_init (AjulWindowClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ajul_window_dispose;
  object_class->finalize = ajul_window_finalize;
  object_class->get_property = ajul_window_get_property;
  GTK_WINDOW_CLASS (klass)->close_request = ajul_window_close_request;

  g_object_class_install_property (
    object_class, PROP_RUNTIME,
    g_param_spec_object ("runtime", NULL, NULL, AJUL_TYPE_RUNTIME, flags));
  g_object_class_install_property (object_class, PROP_VISIBLE_PAGE,
                                   g_param_spec_string ("visible-page", NULL, NULL, NULL, flags));

  g_type_ensure (AJUL_TYPE_SEAT_STRIP);
  g_type_ensure (AJUL_TYPE_SIDE_PANE);
  g_type_ensure (AJUL_TYPE_SPLIT);
  g_type_ensure (AJUL_TYPE_STATUS);
  g_type_ensure (AJUL_TYPE_TABLE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ajul-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, narrow_new_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, split);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, view);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, status);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, strip);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, pane);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, pause_screen);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, resume_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, recent_menu);
  gtk_widget_class_bind_template_callback (widget_class, view_message_cb);
  bind_menus (widget_class);
}

static void
ajul_window_init (AjulWindow *self)
{
  static const GActionEntry actions[] = {
    { "about", about_cb },
    { "fullscreen", fullscreen_cb },
    { "preferences", preferences_cb },
  };

  self->closed = g_cancellable_new ();
  self->sounds = ajul_sounds_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_announce_keep_in (GTK_WIDGET (self->status));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self->primary_menu, NULL);
  gtk_menu_button_set_create_popup_func (self->new_button, create_menu, self->new_menu, NULL);
  gtk_menu_button_set_create_popup_func (self->narrow_new_button, create_menu, self->new_menu,
                                         NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

AjulWindow *
ajul_window_new (AjulApplication *application)
{
  static const char *const view_keys[] = { "animation-speed", "confirm-moves", "show-aids" };
  AjulWindow *self = g_object_new (AJUL_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a dialog blocks its own window and no other. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->settings = g_object_ref (ajul_application_get_settings (application));
  self->catalogue = g_object_ref (ajul_application_get_catalogue (application));

  for (gsize i = 0; i < G_N_ELEMENTS (view_keys); i++)
    g_settings_bind (self->settings, view_keys[i], self->view, view_keys[i],
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);

  g_settings_bind (self->settings, "show-aids", self->status, "show-aids",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (self->settings, "sounds", self->sounds, "enabled", G_SETTINGS_BIND_GET);
  g_object_bind_property (application, "tile-set", self->view, "tile-set", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (application, "window-removed", G_CALLBACK (window_removed_cb), self,
                           G_CONNECT_SWAPPED);

  restore_size (self);
  ajul_window_init_tables (self);
  ajul_window_init_games (self);
  ajul_window_init_files (self);
  ajul_window_init_clipboard (self);
  ajul_window_init_history (self);
  ajul_window_init_seats (self);
  ajul_window_init_pages (self);
  ajul_window_init_shortcuts (self);
  ajul_window_load_addins (self);

  return self;
}

gboolean
ajul_window_is_closed (AjulWindow *self)
{
  return g_cancellable_is_cancelled (self->closed);
}

void
ajul_window_enable_action (AjulWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

AjulTableView *
ajul_window_get_table_view (AjulWindow *self)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);

  return self->view;
}

GSettings *
ajul_window_get_settings (AjulWindow *self)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);

  return self->settings;
}

AjulCatalogue *
ajul_window_get_catalogue (AjulWindow *self)
{
  g_return_val_if_fail (AJUL_IS_WINDOW (self), NULL);

  return self->catalogue;
}

void
ajul_window_toast (AjulWindow *self, const char *text)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  if (ajul_window_is_closed (self))
    return;

  ajul_toasts_show (GTK_WIDGET (self->toasts), text);
}

void
ajul_window_show_error (AjulWindow *self, const char *heading, const char *body)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  if (!ajul_window_is_closed (self))
    ajul_message_tell (GTK_WINDOW (self), heading, body);
}

void
ajul_window_announce (AjulWindow *self, const char *text)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  if (!ajul_window_is_closed (self))
    ajul_announce (GTK_WIDGET (self), text);
}
