/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/ajul-recent-files.h"

#include "base/ajul-text.h"

#define KEY "recent-files"

enum { MAX_FILES = 8, MAX_NAME_CHARS = 30 };

struct _AjulRecentFiles {
  GObject parent_instance;

  GSettings *settings;
  GMenu *menu;
  GStrv shown;         /* the URIs in the menu */
  GHashTable *present; /* the URIs that were there when last looked for */
  GCancellable *looking;
};

G_DEFINE_FINAL_TYPE (AjulRecentFiles, ajul_recent_files, G_TYPE_OBJECT)

static void
append_item (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *safe = ajul_text_isolate_file_name (base, MAX_NAME_CHARS);
  g_autoptr (GString) label = g_string_new (safe);
  g_autoptr (GMenuItem) item = NULL;

  /* A single one would make a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-recent", "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill_menu (AjulRecentFiles *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_steal_pointer (&self->shown);

  for (int i = 0; i < MAX_FILES && uris[i] != NULL; i++) {
    if (g_hash_table_contains (self->present, uris[i]))
      g_strv_builder_add (builder, uris[i]);
  }
  self->shown = g_strv_builder_end (builder);

  /* An open menu loses its focus when it is filled again. */
  if (before != NULL && g_strv_equal ((const char **) before, (const char **) self->shown))
    return;

  g_menu_remove_all (self->menu);
  for (int i = 0; self->shown[i] != NULL; i++)
    append_item (self->menu, self->shown[i]);
}

/* A missing file stays in the settings, as its disk may only be unplugged. */
static void
looked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (source), result, &error);
  g_autofree char *uri = g_file_get_uri (G_FILE (source));
  AjulRecentFiles *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (info != NULL ? g_hash_table_add (self->present, g_steal_pointer (&uri))
                   : g_hash_table_remove (self->present, uri))
    fill_menu (self);
}

/* Each file by itself, so that one slow disk hides only its own. */
static void
refresh (AjulRecentFiles *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, KEY);

  g_cancellable_cancel (self->looking);
  g_clear_object (&self->looking);
  self->looking = g_cancellable_new ();

  for (int i = 0; i < MAX_FILES && uris[i] != NULL; i++) {
    g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);

    /* No server is asked for a file that nobody wants yet. */
    if (g_file_is_native (file))
      g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                               G_PRIORITY_DEFAULT, self->looking, looked_cb, self);
    else
      g_hash_table_add (self->present, g_strdup (uris[i]));
  }

  fill_menu (self);
}

/* Stores the list without @uri, or with it in front. */
static void
store (AjulRecentFiles *self, const char *uri, gboolean first)
{
  g_auto (GStrv) old = g_settings_get_strv (self->settings, KEY);
  g_autoptr (GPtrArray) uris = g_ptr_array_new_null_terminated (MAX_FILES, NULL, TRUE);

  if (first)
    g_ptr_array_add (uris, (gpointer) uri);

  for (int i = 0; i < MAX_FILES && old[i] != NULL; i++) {
    if (!g_str_equal (old[i], uri))
      g_ptr_array_add (uris, old[i]);
  }

  /* The oldest file that is missing makes room, or else the oldest of all. */
  if (uris->len > MAX_FILES) {
    guint missing = MAX_FILES;

    while (missing > 0 && g_hash_table_contains (self->present, uris->pdata[missing]))
      missing--;
    g_ptr_array_remove_index (uris, missing > 0 ? missing : MAX_FILES);
  }

  g_settings_set_strv (self->settings, KEY, (const char *const *) uris->pdata);
}

static gboolean
is_in_document_portal (GFile *file)
{
  g_autoptr (GFile) in_session = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) in_sandbox = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, in_session) || g_file_has_prefix (file, in_sandbox);
}

static void
ajul_recent_files_finalize (GObject *object)
{
  AjulRecentFiles *self = AJUL_RECENT_FILES (object);

  g_cancellable_cancel (self->looking);
  g_clear_object (&self->looking);
  g_clear_object (&self->settings);
  g_clear_object (&self->menu);
  g_hash_table_unref (self->present);
  g_strfreev (self->shown);

  G_OBJECT_CLASS (ajul_recent_files_parent_class)->finalize (object);
}

static void
ajul_recent_files_class_init (AjulRecentFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_recent_files_finalize;
}

static void
ajul_recent_files_init (AjulRecentFiles *self)
{
  self->present = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

AjulRecentFiles *
ajul_recent_files_new (GSettings *settings, GMenu *menu)
{
  AjulRecentFiles *self = g_object_new (AJUL_TYPE_RECENT_FILES, NULL);

  self->settings = g_object_ref (settings);
  self->menu = g_object_ref (menu);
  g_signal_connect_object (settings, "changed::" KEY, G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);

  return self;
}

void
ajul_recent_files_add (AjulRecentFiles *self, GFile *file, AjulFileOrigin origin)
{
  g_autofree char *uri = g_file_get_uri (file);

  /* The portal keeps what the file chooser gave, and forgets the rest at logout. A sandbox may not
   * ask it which is which, so a path of its is trusted only if it was chosen, now or before.
   */
  if (origin != AJUL_FILE_CHOSEN && is_in_document_portal (file)) {
    g_auto (GStrv) known = g_settings_get_strv (self->settings, KEY);

    if (!g_strv_contains ((const char *const *) known, uri))
      return;
  }

  g_hash_table_add (self->present, g_strdup (uri));
  store (self, uri, TRUE);
}

void
ajul_recent_files_remove (AjulRecentFiles *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  store (self, uri, FALSE);
}
