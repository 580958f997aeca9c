/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ajul-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "base/ajul-work.h"
#include "net/link/ajul-lease.h"
#include "ui/ajul-compat.h"
#include "ui/art/ajul-tile-library.h"
#include "ui/coach/ajul-coach-menu.h"
#include "ui/coach/analysis/ajul-hinting.h"
#include "ui/coach/editor/ajul-following.h"
#include "ui/coach/practice/ajul-puzzling.h"
#include "ui/coach/practice/ajul-tutoring.h"
#include "ui/coach/progress/ajul-rated-play.h"
#include "ui/coach/progress/ajul-switching.h"
#include "ui/coach/review/ajul-reviewing.h"
#include "ui/coach/why/ajul-exploring.h"
#include "ui/dialogs/ajul-about.h"
#include "ui/dialogs/ajul-help.h"
#include "ui/dialogs/ajul-preferences.h"
#include "ui/game/ajul-climbing.h"
#include "ui/game/ajul-clipboard.h"
#include "ui/game/ajul-cues.h"
#include "ui/game/ajul-ending.h"
#include "ui/game/ajul-files.h"
#include "ui/game/ajul-games.h"
#include "ui/game/ajul-history.h"
#include "ui/game/ajul-noting.h"
#include "ui/game/ajul-pages.h"
#include "ui/game/ajul-primer.h"
#include "ui/game/ajul-seats.h"
#include "ui/game/ajul-shortcuts.h"
#include "ui/net/ajul-asking.h"
#include "ui/net/ajul-chatting.h"
#include "ui/net/ajul-hosting.h"
#include "ui/net/ajul-visiting.h"

/* From the first frame to the work that it does not need, which would slow a busy display. */
enum { SETTLE_MS = 500 };

static const int stop_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _AjulApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  AjulCatalogue *catalogue;
  GCancellable *scanning;
  gboolean players_listed;
  gboolean has_painted;
  guint settle_source;
  AjulTileSet *tile_set;
  GCancellable *loading_tiles;
  guint stop_sources[G_N_ELEMENTS (stop_signals)];
};

enum { PROP_0, PROP_TILE_SET, PROP_PLAYERS_LISTED, N_PROPS };

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (AjulApplication, ajul_application, ADW_TYPE_APPLICATION)

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulApplication) self = data;

  if (!ajul_catalogue_scan_finish (AJUL_CATALOGUE (source), result, NULL))
    return;

  self->players_listed = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYERS_LISTED]);
}

static void
tile_set_loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulApplication) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulTileSet) set = ajul_work_finish (result, &error);
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (error != NULL && AJUL_IS_WINDOW (window))
    ajul_window_toast (AJUL_WINDOW (window), error->message);

  if (g_set_object (&self->tile_set, set))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TILE_SET]);
}

static void
load_tile_set (AjulApplication *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "tile-set");

  g_cancellable_cancel (self->loading_tiles);
  g_clear_object (&self->loading_tiles);

  if (!g_str_equal (id, AJUL_TILE_SET_BUILT_IN)) {
    self->loading_tiles = g_cancellable_new ();
    ajul_tile_library_load_async (id, self->loading_tiles, tile_set_loaded_cb, g_object_ref (self));
  } else if (g_set_object (&self->tile_set, NULL)) {
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TILE_SET]);
  }
}

static gboolean
style_to_scheme (GValue *value, GVariant *variant, gpointer data)
{
  const char *style = g_variant_get_string (variant, NULL);
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;

  g_value_set_enum (value, scheme);

  return TRUE;
}

static void
for_each_window (AjulApplication *self, void (*func) (GtkWindow *window))
{
  g_autolist (GtkWindow) windows = NULL;

  /* Closing one window may take others along. */
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL; l = l->next)
    windows = g_list_prepend (windows, g_object_ref (l->data));

  for (GList *l = windows; l != NULL; l = l->next)
    func (l->data);
}

static void
set_icon (GtkWindow *window)
{
  gtk_window_set_icon_name (window, APP_ID);
}

/* On X11 the icon is drawn from its SVG, and trying the players starts processes. */
static void
settled_cb (gpointer data)
{
  AjulApplication *self = data;

  self->settle_source = 0;
  gtk_window_set_default_icon_name (APP_ID);
  for_each_window (self, set_icon);
  ajul_catalogue_scan_async (self->catalogue, self->scanning, NULL, NULL);
}

static void
painted_cb (AjulApplication *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, painted_cb, self);

  if (!self->has_painted)
    self->settle_source = g_timeout_add_once (SETTLE_MS, settled_cb, self);
  self->has_painted = TRUE;
}

static void
realized_cb (AjulApplication *self, GtkWidget *window)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (painted_cb),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
ajul_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (ajul_application_parent_class)->window_added (application, window);

  g_signal_connect_object (window, "realize", G_CALLBACK (realized_cb), application,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean
stop_cb (gpointer data)
{
  g_application_quit (data);

  return G_SOURCE_CONTINUE;
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  for_each_window (data, gtk_window_close);
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *window = gtk_application_get_active_window (data);

  if (window != NULL)
    ajul_help_present (window);
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_preferences_present (data, ajul_window_get_settings (data),
                            ajul_window_get_catalogue (data));
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_about_present (data);
}

static void
start_cb (AjulWindow *window)
{
  ajul_files_open (window, g_object_get_data (G_OBJECT (window), "first-file"));
}

/* The window appears with @file, or else with the last game. */
static void
start_window (AjulApplication *self, GFile *file)
{
  AjulWindow *window = ajul_application_create_window (self);

  if (file != NULL)
    g_object_set_data_full (G_OBJECT (window), "first-file", g_object_ref (file), g_object_unref);

  if (self->players_listed)
    start_cb (window);
  else
    g_signal_connect_object (self, "notify::players-listed", G_CALLBACK (start_cb), window,
                             G_CONNECT_SWAPPED);
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  start_window (data, NULL);
}

static void
ajul_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "help", help_cb },
    { "new-window", new_window_cb },
    { "quit", quit_cb },
  };
  AjulApplication *self = AJUL_APPLICATION (application);

  /* First, so that the search runs while GTK starts. */
  ajul_catalogue_list_async (self->catalogue, self->scanning, listed_cb, g_object_ref (self));
  g_signal_connect_object (self->settings, "changed::tile-set", G_CALLBACK (load_tile_set), self,
                           G_CONNECT_SWAPPED);
  load_tile_set (self);

  G_APPLICATION_CLASS (ajul_application_parent_class)->startup (application);
  ajul_compat_guard_dialogs ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_settings_bind_with_mapping (self->settings, "style", adw_style_manager_get_default (),
                                "color-scheme", G_SETTINGS_BIND_GET, style_to_scheme, NULL, NULL,
                                NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    self->stop_sources[i] = g_unix_signal_add (stop_signals[i], stop_cb, self);
}

static void
ajul_application_shutdown (GApplication *application)
{
  AjulApplication *self = AJUL_APPLICATION (application);

  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_cancellable_cancel (self->scanning);
  g_cancellable_cancel (self->loading_tiles);
  for_each_window (self, gtk_window_destroy);
  ajul_work_flush ();
  ajul_lease_flush ();

  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    g_clear_handle_id (&self->stop_sources[i], g_source_remove);

  G_APPLICATION_CLASS (ajul_application_parent_class)->shutdown (application);
}

static void
ajul_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    start_window (AJUL_APPLICATION (application), NULL);
  else if (gtk_widget_get_visible (GTK_WIDGET (window)))
    gtk_window_present (window);
}

static void
ajul_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    start_window (AJUL_APPLICATION (application), files[i]);
}

static void
ajul_application_finalize (GObject *object)
{
  AjulApplication *self = AJUL_APPLICATION (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->catalogue);
  g_clear_object (&self->scanning);
  g_clear_object (&self->tile_set);
  g_clear_object (&self->loading_tiles);

  G_OBJECT_CLASS (ajul_application_parent_class)->finalize (object);
}

static void
ajul_application_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulApplication *self = AJUL_APPLICATION (object);

  switch (id) {
  case PROP_TILE_SET:
    g_value_set_object (value, self->tile_set);
    break;
  case PROP_PLAYERS_LISTED:
    g_value_set_boolean (value, self->players_listed);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
ajul_application_class_init (AjulApplicationClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  object_class->finalize = ajul_application_finalize;
  object_class->get_property = ajul_application_get_property;
  application_class->startup = ajul_application_startup;
  application_class->shutdown = ajul_application_shutdown;
  application_class->activate = ajul_application_activate;
  application_class->open = ajul_application_open;
  GTK_APPLICATION_CLASS (klass)->window_added = ajul_application_window_added;

  props[PROP_TILE_SET] = g_param_spec_object ("tile-set", NULL, NULL, AJUL_TYPE_TILE_SET, flags);
  props[PROP_PLAYERS_LISTED] = g_param_spec_boolean ("players-listed", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ajul_application_init (AjulApplication *self)
{
  self->catalogue = ajul_catalogue_new ();
  self->scanning = g_cancellable_new ();
}

AjulApplication *
ajul_application_new (GSettings *settings, gboolean standalone)
{
  GApplicationFlags flags =
    G_APPLICATION_HANDLES_OPEN | (standalone ? G_APPLICATION_NON_UNIQUE : 0);
  AjulApplication *self =
    g_object_new (AJUL_TYPE_APPLICATION, "application-id", APP_ID, "flags", flags, NULL);

  self->settings = g_object_ref (settings);

  return self;
}

AjulWindow *
ajul_application_create_window (AjulApplication *self)
{
  static const GActionEntry actions[] = { { "about", about_cb },
                                          { "preferences", preferences_cb },
                                          { NULL } };
  /* In the order of their pages, menu items and banners. They build nothing yet, as the first frame
   * is waiting.
   */
  static void (*const addins[]) (AjulWindow * window) = {
    ajul_add_cues,      ajul_add_games,     ajul_add_asking,     ajul_add_files,
    ajul_add_clipboard, ajul_add_history,   ajul_add_climbing,   ajul_add_ending,
    ajul_add_primer,    ajul_add_pages,     ajul_add_shortcuts,  ajul_add_coach,
    ajul_add_hinting,   ajul_add_puzzling,  ajul_add_rated_play, ajul_add_reviewing,
    ajul_add_tutoring,  ajul_add_hosting,   ajul_add_visiting,   ajul_add_seats,
    ajul_add_exploring, ajul_add_following, ajul_add_noting,     ajul_add_switching,
    ajul_add_chatting,
  };
  AjulWindow *window = ajul_window_new (GTK_APPLICATION (self), self->settings, self->catalogue);

  g_object_bind_property (self, "tile-set", ajul_window_get_table_view (window), "tile-set",
                          G_BINDING_SYNC_CREATE);
  ajul_window_add_actions (window, actions, window);
  for (gsize i = 0; i < G_N_ELEMENTS (addins); i++)
    addins[i](window);

  return window;
}

gboolean
ajul_application_get_players_listed (AjulApplication *self)
{
  g_return_val_if_fail (AJUL_IS_APPLICATION (self), FALSE);

  return self->players_listed;
}
