/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-sounds.h"

#include <glib/gstdio.h>
#include <gst/gst.h>

/* Plays a burst to its end. A sound holds a reference for as long as it plays. */
static void
play (AjulSounds *sounds, AjulSound first, AjulSound second)
{
  ajul_sounds_play (sounds, first);
  ajul_sounds_play (sounds, second);

  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_object_add_weak_pointer (G_OBJECT (sounds), (gpointer *) &sounds);
  g_object_unref (sounds);

  while (g_atomic_pointer_get (&sounds) != NULL) {
    g_main_context_iteration (NULL, FALSE);
    g_usleep (1000);
  }
}

/* How many bytes of samples a burst gives. */
static goffset
record (AjulSound first, AjulSound second)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "samples", NULL);
  g_autofree char *sink = g_strdup_printf ("filesink location=\"%s\"", path);
  GStatBuf status;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  play (g_object_new (AJUL_TYPE_SOUNDS, "sink", sink, NULL), first, second);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_no_errno (g_remove (path));

  return status.st_size;
}

/* Runs the test in a new process, where GStreamer has not started. It must print no complaint. */
static gboolean
in_fresh_process (void)
{
  if (g_test_subprocess ())
    return TRUE;

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");

  return FALSE;
}

static void
test_switched_off (void)
{
  if (!in_fresh_process ())
    return;

  play (g_object_new (AJUL_TYPE_SOUNDS, "enabled", FALSE, NULL), AJUL_SOUND_DEAL, AJUL_SOUND_NONE);
  play (ajul_sounds_new (), AJUL_SOUND_NONE, AJUL_SOUND_NONE);
  g_assert_false (gst_is_initialized ());
}

static void
test_missing (gconstpointer variable)
{
  if (!in_fresh_process ())
    return;

  g_setenv (variable, g_get_user_runtime_dir (), TRUE);
  play (ajul_sounds_new (), AJUL_SOUND_DEAL, AJUL_SOUND_NONE);
  g_assert_true (gst_is_initialized ());
}

static void
test_every_sound (void)
{
  for (int sound = 0; sound < AJUL_N_SOUNDS; sound++)
    g_assert_cmpint (record (sound, AJUL_SOUND_NONE), >, 1000);
}

static void
test_burst (void)
{
  goffset chief = record (AJUL_SOUND_GAME_END, AJUL_SOUND_NONE);

  g_assert_cmpint (record (AJUL_SOUND_TAKE, AJUL_SOUND_NONE), <, chief);
  g_assert_cmpint (record (AJUL_SOUND_TAKE, AJUL_SOUND_GAME_END), ==, chief);
  g_assert_cmpint (record (AJUL_SOUND_GAME_END, AJUL_SOUND_TAKE), ==, chief);
}

static void
test_packs (void)
{
  const AjulAction actions[] = {
    { .kind = AJUL_ACTION_FLOOR },
    { .kind = AJUL_ACTION_FLOOR, .points = -2 },
    { .kind = AJUL_ACTION_TAKE },
  };

  g_assert_cmpint (ajul_sound_for_pack (&(AjulPack){ NULL, actions, 1 }), ==, AJUL_SOUND_NONE);
  g_assert_cmpint (ajul_sound_for_pack (&(AjulPack){ NULL, actions, 3 }), ==, AJUL_SOUND_FLOOR);
}

int
main (int argc, char **argv)
{
  g_autofree char *server = NULL;

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  /* Keeps the tests off the sound server of whoever runs them. */
  server = g_strconcat ("unix:", g_test_get_dir (G_TEST_BUILT), "/no-sound-server", NULL);
  g_setenv ("PULSE_SERVER", server, TRUE);

  g_test_add_func ("/sounds/switched-off", test_switched_off);
  g_test_add_data_func ("/sounds/no-server", "PULSE_RUNTIME_PATH", test_missing);
  g_test_add_data_func ("/sounds/no-plugins", "GST_PLUGIN_SYSTEM_PATH_1_0", test_missing);
  g_test_add_func ("/sounds/every-sound", test_every_sound);
  g_test_add_func ("/sounds/burst", test_burst);
  g_test_add_func ("/sounds/packs", test_packs);

  return g_test_run ();
}
