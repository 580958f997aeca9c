# Every test runs in this sealed environment, where a GLib warning is fatal.
test_env = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
}

# GTK and G_TEST_OPTION_ISOLATE_DIRS leak a little. build-aux/lsan.supp can match that only in full
# stacks, which are too slow to take in every test.
full_stacks = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=12'}

subdir('gui')

subdir('rules')
subdir('base')
subdir('ajul')
subdir('game')
subdir('store')
subdir('players')
subdir('master')
subdir('scene')
subdir('cli')
subdir('art')
subdir('table')
subdir('ui')
subdir('coach')
subdir('learning')
subdir('net')
subdir('session')
subdir('data')
subdir('locale')
subdir('desktop')
