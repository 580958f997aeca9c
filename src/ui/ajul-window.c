/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ajul-window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-split.h"
#include "ui/widgets/ajul-status.h"
#include "ui/widgets/ajul-toasts.h"

typedef struct {
  GDestroyNotify func;
  gpointer data;
} Call;

struct _AjulWindow {
  AdwApplicationWindow parent_instance;

  GtkMenuButton *menu_button;
  GtkMenuButton *new_button;
  GtkMenuButton *narrow_new_button;
  AdwBin *extra_button;
  GMenu *primary_menu;
  GMenu *new_menu;
  GMenu *menus[AJUL_N_MENUS];
  AdwToastOverlay *toasts;
  AjulBanners *banners;
  AjulTableView *view;
  AjulStatus *status;
  AjulSidePane *pane;
  GtkWidget *pause_screen;
  GtkWidget *resume_button;

  GSettings *settings;
  AjulSessionStack *stack;
  AjulSession *session;
  GBindingGroup *bindings;
  GPtrArray *signal_groups;
  GArray *watchers; /* of Call */
  GArray *states;   /* of Call */
};

G_DEFINE_FINAL_TYPE (AjulWindow, ajul_window, ADW_TYPE_APPLICATION_WINDOW)

static guint ready_signal;

static gboolean
is_closed (AjulWindow *self)
{
  return g_cancellable_is_cancelled (ajul_window_get_cancellable (self));
}

static void
aim (GSignalGroup *group, AjulWindow *self)
{
  GType type;

  g_object_get (group, "target-type", &type, NULL);
  g_signal_group_set_target (group, ajul_window_find (self, type));
}

static void
call_all (GArray *calls)
{
  for (guint i = 0; i < calls->len; i++)
    g_array_index (calls, Call, i).func (g_array_index (calls, Call, i).data);
}

static void
attach (AjulWindow *self, AjulSession *session)
{
  self->session = session;
  g_ptr_array_foreach (self->signal_groups, (GFunc) aim, self);
  g_binding_group_set_source (self->bindings, session);
  g_object_set (self->view, "playback", ajul_window_find (self, AJUL_TYPE_PLAYBACK), NULL);
}

static void
appear (AjulWindow *self)
{
  gboolean first_launch = !g_settings_get_boolean (self->settings, "launched");

  if (first_launch)
    g_settings_set_boolean (self->settings, "launched", TRUE);

  gtk_window_present (GTK_WINDOW (self));
  g_signal_emit (self, ready_signal, 0, first_launch);
}

static void
top_cb (AjulWindow *self)
{
  AjulSession *top = ajul_session_stack_get_top (self->stack);
  const char *title = ajul_session_get_title (top);
  gboolean is_first = self->session == NULL;

  if (top == self->session)
    return;

  ajul_runtime_address_person (ajul_session_get_runtime (top));
  g_settings_bind (self->settings, "pace", ajul_session_get_playback (top), "pace",
                   G_SETTINGS_BIND_GET);
  attach (self, top);
  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : _("Ajul"));
  if (!ajul_window_is_typing (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  call_all (self->watchers);
  if (is_first)
    appear (self);
}

/* Whoever has paused, even a host, nobody here gets to think on at no cost. A network game that
 * has broken off stands still too, but may be looked at, and so may one that has yet to be dealt.
 */
static void
paused_cb (AjulWindow *self)
{
  const AjulNode *latest = ajul_session_get_record (self->session)->current;
  gboolean is_awaited = ajul_session_has (self->session, AJUL_LIVE) && latest->depth == 0
                        && ajul_snapshot_get_seat_to_move (latest->snapshot) == RULES_NO_SEAT;
  gboolean paused = ajul_runtime_get_paused (ajul_session_get_runtime (self->session))
                    && ajul_session_has (self->session, AJUL_CAN_PAUSE | AJUL_LIVE) && !is_awaited;

  if (paused || gtk_widget_get_visible (self->pause_screen)) {
    gtk_widget_set_visible (GTK_WIDGET (self->view), !paused);
    gtk_widget_set_visible (self->pause_screen, paused);
    if (!ajul_window_is_typing (self))
      gtk_widget_grab_focus (paused ? self->resume_button : GTK_WIDGET (self->view));
  }
}

/* A guest who joins during a pause gets the tiles after the news of it. */
static void
settled_cb (AjulWindow *self)
{
  if (!gtk_widget_get_visible (self->pause_screen))
    paused_cb (self);
}

static void
problem_cb (AjulWindow *self, const char *heading, const char *text)
{
  ajul_window_show_error (self, heading, text);
  ajul_window_announce (self, text);
}

static void
save_unsaved_cb (AjulWindow *self)
{
  AjulSession *unsaved = ajul_session_stack_find_unsaved (self->stack);

  if (unsaved != NULL)
    ajul_session_stack_show (self->stack, g_object_ref (unsaved));
  g_action_group_activate_action (G_ACTION_GROUP (self), "save-as", NULL);
}

static void
ask (AjulWindow *self, const char *signal, GCallback callback)
{
  AdwMessageDialog *dialog = ajul_message_new_question (
    GTK_WINDOW (self),
    _("Close Without Saving?"),
      _("The latest moves could not be saved automatically. They will be lost unless you have saved the game elsewhere."),
        _("C_lose"));

  adw_message_dialog_add_response (dialog, "save", _("_Save As…"));
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, signal, callback, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (save_unsaved_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
answer_cb (AjulWindow *self, const char *response)
{
  ajul_session_stack_answer (self->stack, g_str_equal (response, "accept"));
}

static void
ask_cb (AjulWindow *self)
{
  ask (self, "response", G_CALLBACK (answer_cb));
}

/* Play goes on from the keyboard at once. GTK 4.8 would leave the focus in a closed submenu, where
 * no key works.
 */
static void
focus_table (AjulWindow *self)
{
  if (!is_closed (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* Menus are built on first use, which keeps them out of the time to the first frame. */
static void
create_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, model);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (focus_table),
                           gtk_widget_get_root (GTK_WIDGET (button)),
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

  if (ajul_session_stack_find_unsaved (self->stack) == NULL)
    return GDK_EVENT_PROPAGATE;

  ask (self, "response::accept", G_CALLBACK (gtk_window_destroy));

  return GDK_EVENT_STOP;
}

/* Dialogs and pending reads may keep the object alive for a while, but the game ends here. */
static void
shut_down (AjulWindow *self)
{
  g_auto (GStrv) actions = NULL;

  if (is_closed (self))
    return;

  g_cancellable_cancel (ajul_window_get_cancellable (self));
  attach (self, NULL);
  ajul_side_pane_clear (self->pane);

  actions = g_action_group_list_actions (G_ACTION_GROUP (self));
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), actions[i]);

  g_object_run_dispose (G_OBJECT (self->stack));
  call_all (self->states);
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

  g_object_unref (self->settings);
  g_object_unref (self->stack);
  g_object_unref (self->bindings);
  g_ptr_array_unref (self->signal_groups);
  g_array_unref (self->watchers);
  g_array_unref (self->states);

  G_OBJECT_CLASS (ajul_window_parent_class)->finalize (object);
}

static void
bind_menus (GtkWidgetClass *widget_class)
{
  static const char *const ids[AJUL_N_MENUS] = {
    [AJUL_MENU_PLAY] = "play_menu",       [AJUL_MENU_NETWORK] = "network_menu",
    [AJUL_MENU_RECENT] = "recent_menu",   [AJUL_MENU_LEARN] = "learn_menu",
    [AJUL_MENU_ANALYSE] = "analyse_menu", [AJUL_MENU_PROGRESS] = "progress_menu",
    [AJUL_MENU_RESULT] = "result_menu",
  };

  for (int i = 0; i < AJUL_N_MENUS; i++)
    gtk_widget_class_bind_template_child_full (widget_class, ids[i], FALSE,
                                               G_STRUCT_OFFSET (AjulWindow, menus)
                                                 + i * (gssize) sizeof (GMenu *));
}

static void
ajul_window_class_init (AjulWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ajul_window_dispose;
  object_class->finalize = ajul_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = ajul_window_close_request;

  ready_signal = g_signal_new ("ready", AJUL_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  g_signal_new ("open-text", AJUL_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);

  g_type_ensure (AJUL_TYPE_BANNERS);
  g_type_ensure (AJUL_TYPE_SIDE_PANE);
  g_type_ensure (AJUL_TYPE_SPLIT);
  g_type_ensure (AJUL_TYPE_STATUS);
  g_type_ensure (AJUL_TYPE_TABLE_VIEW);

  gtk_widget_class_install_property_action (widget_class, "window.fullscreen", "fullscreened");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ajul-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, narrow_new_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, extra_button);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, view);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, status);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, pane);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, pause_screen);
  gtk_widget_class_bind_template_child (widget_class, AjulWindow, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, ajul_status_set_message);
  bind_menus (widget_class);
}

static void
ajul_window_init (AjulWindow *self)
{
  self->bindings = g_binding_group_new ();
  self->signal_groups = g_ptr_array_new_with_free_func (g_object_unref);
  self->watchers = g_array_new (FALSE, FALSE, sizeof (Call));
  self->states = g_array_new (FALSE, FALSE, sizeof (Call));

  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_name_buttons (GTK_WIDGET (self));
  g_signal_connect_swapped (self->banners, "focus-lost", G_CALLBACK (focus_table), self);
  ajul_announce_keep_in (GTK_WIDGET (self->status));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self->primary_menu, NULL);
  gtk_menu_button_set_create_popup_func (self->new_button, create_menu, self->new_menu, NULL);
  gtk_menu_button_set_create_popup_func (self->narrow_new_button, create_menu, self->new_menu,
                                         NULL);
}

AjulWindow *
ajul_window_new (GtkApplication *application, GSettings *settings, AjulCatalogue *catalogue)
{
  static const char *const view_keys[] = { "animation-speed", "confirm-moves", "show-aids",
                                           "show-letters", "swap-boards" };
  AjulWindow *self = g_object_new (AJUL_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a dialog blocks its own window and no other. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->settings = g_object_ref (settings);
  for (gsize i = 0; i < G_N_ELEMENTS (view_keys); i++)
    g_settings_bind (settings, view_keys[i], self->view, view_keys[i],
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  restore_size (self);

  self->stack = ajul_session_stack_new (catalogue);
  g_signal_connect_swapped (self->stack, "notify::top", G_CALLBACK (top_cb), self);
  g_signal_connect_swapped (self->stack, "ask", G_CALLBACK (ask_cb), self);
  g_signal_connect_swapped (self->stack, "news", G_CALLBACK (ajul_window_toast), self);
  g_signal_connect_swapped (self->stack, "problem", G_CALLBACK (problem_cb), self);
  ajul_window_watch (self, AJUL_TYPE_RUNTIME, "notify::paused", G_CALLBACK (paused_cb), self);
  ajul_window_watch (self, AJUL_TYPE_SESSION, "notify::live", G_CALLBACK (paused_cb), self);
  ajul_window_watch (self, AJUL_TYPE_SESSION, "notify::can-pause", G_CALLBACK (paused_cb), self);
  ajul_window_watch (self, AJUL_TYPE_SESSION, "settled", G_CALLBACK (settled_cb), self);
  g_signal_connect_object (application, "window-removed", G_CALLBACK (window_removed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

AjulSessionStack *
ajul_window_get_stack (AjulWindow *self)
{
  return self->stack;
}

AjulTableView *
ajul_window_get_table_view (AjulWindow *self)
{
  return self->view;
}

AjulBanners *
ajul_window_get_banners (AjulWindow *self)
{
  return self->banners;
}

AjulSidePane *
ajul_window_get_pane (AjulWindow *self)
{
  return self->pane;
}

GSettings *
ajul_window_get_settings (AjulWindow *self)
{
  return self->settings;
}

AjulCatalogue *
ajul_window_get_catalogue (AjulWindow *self)
{
  return ajul_session_stack_get_catalogue (self->stack);
}

AjulProgress *
ajul_window_get_progress (AjulWindow *self)
{
  return ajul_session_stack_get_progress (self->stack);
}

GCancellable *
ajul_window_get_cancellable (AjulWindow *self)
{
  return ajul_session_stack_get_cancellable (self->stack);
}

AjulSession *
ajul_window_get_session (AjulWindow *self)
{
  return self->session;
}

GMenu *
ajul_window_get_menu (AjulWindow *self, AjulMenu menu)
{
  return self->menus[menu];
}

gpointer
ajul_window_find (AjulWindow *self, GType type)
{
  return self->session != NULL ? ajul_session_find_part (self->session, type) : NULL;
}

gboolean
ajul_window_is_typing (AjulWindow *self)
{
  return GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self)));
}

void
ajul_window_connect (AjulWindow *self,
                     GType type,
                     const char *signal,
                     GCallback callback,
                     gpointer data)
{
  GSignalGroup *group = g_signal_group_new (type);

  g_signal_group_connect_swapped (group, signal, callback, data);
  g_ptr_array_add (self->signal_groups, group);
  aim (group, self);
}

void
ajul_window_watch (AjulWindow *self,
                   GType type,
                   const char *signal,
                   GCallback callback,
                   gpointer data)
{
  Call call = { (GDestroyNotify) callback, data };
  gboolean is_new = TRUE;

  for (guint i = 0; i < self->watchers->len; i++)
    is_new &= memcmp (&g_array_index (self->watchers, Call, i), &call, sizeof call) != 0;

  if (is_new)
    g_array_append_val (self->watchers, call);
  if (signal != NULL)
    ajul_window_connect (self, type, signal, callback, data);
}

gpointer
ajul_window_keep (AjulWindow *self, gpointer state, GDestroyNotify free)
{
  g_array_append_vals (self->states, &(Call){ free, state }, 1);

  return state;
}

void
ajul_window_add_actions (AjulWindow *self, const GActionEntry *entries, gpointer data)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, -1, data);
}

void
ajul_window_enable_action (AjulWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

void
ajul_window_bind_action (AjulWindow *self, const char *name, const char *property)
{
  g_binding_group_bind (self->bindings, property,
                        g_action_map_lookup_action (G_ACTION_MAP (self), name), "enabled",
                        G_BINDING_SYNC_CREATE);
}

void
ajul_window_add_passing_item (AjulWindow *self,
                              AjulMenu menu,
                              const char *label,
                              const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (self->menus[menu], item);
}

void
ajul_window_set_extra_button (AjulWindow *self, GtkWidget *button)
{
  adw_bin_set_child (self->extra_button, button);
  gtk_widget_set_visible (GTK_WIDGET (self->extra_button), button != NULL);
}

void
ajul_window_toast (AjulWindow *self, const char *text)
{
  if (!is_closed (self))
    ajul_toasts_show (GTK_WIDGET (self->toasts), text);
}

void
ajul_window_show_error (AjulWindow *self, const char *heading, const char *body)
{
  if (!is_closed (self))
    ajul_message_tell (GTK_WINDOW (self), heading, body);
}

void
ajul_window_announce (AjulWindow *self, const char *text)
{
  if (!is_closed (self))
    ajul_announce (GTK_WIDGET (self), text);
}
