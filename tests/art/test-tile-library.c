/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-tile-library.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>" body "</svg>"
#define SQUARE(colour) "<rect width='9' height='9' fill='" colour "'/>"
#define GREEN_SVG SVG (SQUARE ("#0f0"))

/* Each stroke of noise takes a good part of a second, and there are thousands. */
#define TEN(text) text text text text text text text text text text
#define SLOW_SVG                                                                                           \
  SVG (                                                                                                    \
    "<filter id='f'><feTurbulence baseFrequency='9' numOctaves='9'/></filter>"                             \
    "<defs><rect id='a' width='9' height='9' filter='url(#f)'/>"                                           \
    "<g id='b'>" TEN ("<use href='#a'/>") "</g><g id='c'>" TEN ("<use href='#b'/>") "</g><g id='d'>" TEN ( \
      "<use href='#c'/>") "</g></defs>" TEN ("<use href='#d'/>"))

static const GdkRGBA green = { 0, 1, 0, 1 };

/* The path of @name in a folder of the test's own, which is made. */
static char *
make_path (const char *folder, const char *name)
{
  g_autofree char *parent = g_build_filename (g_get_user_data_dir (), folder, NULL);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));

  return g_build_filename (parent, name, NULL);
}

static void
write_text (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = make_path (folder, name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
write_green_png (const char *folder, const char *name, int width)
{
  g_autofree char *path = make_path (folder, name);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, 8);
  cairo_t *cr = cairo_create (surface);

  gdk_cairo_set_source_rgba (cr, &green);
  cairo_paint (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
store_cb (GObject *source, GAsyncResult *result, gpointer slot)
{
  g_set_object ((GAsyncResult **) slot, result);
}

static GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *result;
}

static AjulTileSet *
load (const char *id, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ajul_tile_library_load_async (id, NULL, store_cb, &result);

  return ajul_work_finish (await (&result), error);
}

static char *
import (const char *name, GStrv *skipped, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  ajul_tile_library_import_async (folder, NULL, store_cb, &result);

  return ajul_tile_library_import_finish (await (&result), skipped, error);
}

static void
assert_listed (const char *expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) sets = NULL;
  g_autoptr (GString) names = g_string_new (NULL);

  ajul_tile_library_list_async (NULL, store_cb, &result);
  sets = ajul_work_finish (await (&result), NULL);

  for (guint i = 0; i < sets->len; i++) {
    const AjulTileSetInfo *info = sets->pdata[i];
    g_autoptr (AjulTileSet) set = load (info->id, NULL);

    g_assert_nonnull (set);
    g_string_append_printf (names, "%s;", info->name);
  }

  g_assert_cmpstr (names->str, ==, expected);
}

enum { SIDE = 32, N_PIXELS = SIDE * SIDE };

static void
paint (AjulTileSet *set, int kind, guint32 pixels[N_PIXELS])
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
    (guchar *) pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * sizeof *pixels);
  cairo_t *cr = cairo_create (surface);

  memset (pixels, 0, N_PIXELS * sizeof *pixels);
  ajul_tile_set_paint (set, cr, kind, SIDE, AJUL_TILE_STYLE_LIGHT);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static gboolean
is_green (AjulTileSet *set, int kind)
{
  guint32 pixels[N_PIXELS];
  int n_green = 0;

  paint (set, kind, pixels);
  for (int i = 0; i < N_PIXELS; i++)
    n_green += pixels[i] == 0xff00ff00;

  return n_green == N_PIXELS;
}

static gboolean
is_built_in (AjulTileSet *set, int kind)
{
  g_autoptr (AjulTileSet) built_in = ajul_tile_set_new ();
  guint32 pixels[2][N_PIXELS];

  paint (set, kind, pixels[0]);
  paint (built_in, kind, pixels[1]);

  return memcmp (pixels[0], pixels[1], sizeof pixels[0]) == 0;
}

static void
test_shipped (void)
{
  g_autoptr (AjulTileSet) set = load ("shipped:mosaic", NULL);

  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    g_assert_false (is_built_in (set, kind));
}

static void
test_list (void)
{
  write_text ("ajul/tiles/Zinc", "000.svg", GREEN_SVG);
  write_text ("ajul/tiles/Bold <b>&%s", "005_marker.SVG", GREEN_SVG);
  write_text ("ajul/tiles/Notes", "notes.txt", "");
  assert_listed ("Azulejos;Mosaic;Bold <b>&%s;Zinc;");
}

static void
test_skipped_files (void)
{
  static const char *const reasons[] = {
    "“000_b.svg” has the same number as another image",
    "“001_broken.svg” is not a valid SVG or PNG image",
    "“001_text.png” is not a valid SVG or PNG image",
    "“002_blank.svg” is blank",
    "“002_wide.png” is larger than 2048 × 2048 pixels",
    "“003_long.svg” is larger than 2.0\u00a0MB",
    "“003_nowhere.svg” could not be read",
    "“003_pipe.svg” could not be read",
    "The name “006.svg” should start with 000 to 005 and end in .svg or .png",
    "The name “blue.svg” should start with 000 to 005 and end in .svg or .png",
    NULL,
  };
  g_autofree char *spaces = g_strnfill (AJUL_TILE_IMAGE_MAX_BYTES + 1, ' ');
  g_autofree char *link_path = make_path ("mixed", "003_nowhere.svg");
  g_autofree char *pipe_path = make_path ("mixed", "003_pipe.svg");
  g_autoptr (AjulTileSet) set = NULL;
  g_auto (GStrv) skipped = NULL;
  g_autofree char *id = NULL;

  write_text ("mixed", "000_a.svg", GREEN_SVG);
  write_text ("mixed", "000_b.svg", SVG (SQUARE ("red")));
  write_text ("mixed", "001_broken.svg", "<svg");
  write_text ("mixed", "001_text.png", "text");
  write_text ("mixed", "002_blank.svg", SVG (""));
  write_green_png ("mixed", "002_wide.png", AJUL_TILE_IMAGE_MAX_SIDE + 1);
  write_text ("mixed", "003_long.svg", spaces);
  g_assert_no_errno (symlink ("nowhere", link_path));
  g_assert_no_errno (mkfifo (pipe_path, 0600));
  write_green_png ("mixed", "004_white.png", 8);
  write_text ("mixed", "006.svg", GREEN_SVG);
  write_text ("mixed", "blue.svg", GREEN_SVG);

  id = import ("mixed", &skipped, NULL);
  g_assert_cmpstrv (skipped, reasons);

  set = load (id, NULL);
  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    g_assert_true (kind == 0 || kind == 4 ? is_green (set, kind) : is_built_in (set, kind));
}

static void
test_import_twice (void)
{
  write_text ("Tiles", "000.svg", GREEN_SVG);

  for (int i = 0; i < 2; i++) {
    g_auto (GStrv) skipped = NULL;

    g_free (import ("Tiles", &skipped, NULL));
    g_assert_null (skipped[0]);
  }

  assert_listed ("Azulejos;Mosaic;Tiles;Tiles (2);");
}

static void
test_import_nothing (void)
{
  g_autoptr (GError) error = NULL;

  write_text ("broken", "000.svg", "");
  g_assert_null (import ("broken", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  assert_listed ("Azulejos;Mosaic;");
}

static void
assert_no_child (void)
{
  g_assert_cmpint (waitpid (-1, NULL, WNOHANG), ==, -1);
  g_assert_cmpint (errno, ==, ECHILD);
}

static void
test_import_slow (void)
{
  g_autoptr (GError) error = NULL;

  write_text ("slow", "000.svg", GREEN_SVG);
  write_text ("slow", "001.svg", SLOW_SVG);
  g_assert_null (import ("slow", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  g_assert_cmpstr (error->message, ==, "“001.svg” takes more than 5 seconds to draw");
  assert_no_child ();
  assert_listed ("Azulejos;Mosaic;");
}

static void
test_load_slow (void)
{
  g_autoptr (GError) error = NULL;

  write_text ("ajul/tiles/slow", "000.svg", SLOW_SVG);
  g_assert_null (load ("user:slow", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  assert_no_child ();
}

static void
test_cancel_slow (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  siginfo_t child;

  write_text ("ajul/tiles/slow", "000.svg", SLOW_SVG);
  ajul_tile_library_load_async ("user:slow", cancellable, store_cb, &result);

  /* It fails until there is a child to wait for. */
  while (result == NULL && waitid (P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0)
    g_main_context_iteration (NULL, FALSE);

  g_cancellable_cancel (cancellable);
  g_assert_null (ajul_work_finish (await (&result), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_no_child ();
}

static void
test_bad_ids (void)
{
  static const char *const ids[] = { "user:gone", "user:", "user:../out", "user:..%2Fout", "out" };

  write_text ("ajul/out", "000.svg", GREEN_SVG);
  write_text ("ajul/tiles/in", "000.svg", GREEN_SVG);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (load (ids[i], &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  }
}

static void
test_svg_stands_alone (void)
{
  g_autofree char *other = make_path ("ajul/tiles/linked", "red.svg");
  g_autofree char *svg =
    g_markup_printf_escaped (SVG (SQUARE ("#0f0") "<image width='9' height='9' href='red.svg'/>"
                                                  "<image width='9' height='9' href='file://%s'/>"),
                             other);
  g_autoptr (AjulTileSet) set = NULL;

  write_text ("ajul/tiles/linked", "red.svg", SVG (SQUARE ("red")));
  write_text ("ajul/tiles/linked", "000.svg", svg);
  set = load ("user:linked", NULL);
  g_assert_true (is_green (set, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/tile-library/shipped", test_shipped);
  g_test_add_func ("/tile-library/list", test_list);
  g_test_add_func ("/tile-library/skipped-files", test_skipped_files);
  g_test_add_func ("/tile-library/import-twice", test_import_twice);
  g_test_add_func ("/tile-library/import-nothing", test_import_nothing);
  g_test_add_func ("/tile-library/import-slow", test_import_slow);
  g_test_add_func ("/tile-library/load-slow", test_load_slow);
  g_test_add_func ("/tile-library/cancel-slow", test_cancel_slow);
  g_test_add_func ("/tile-library/bad-ids", test_bad_ids);
  g_test_add_func ("/tile-library/svg-stands-alone", test_svg_stands_alone);

  return g_test_run ();
}
