test('table-view', gui_runner,
  args: executable('test-table-view', 'test-table-view.c', dependencies: [scene_fixture_dep, ui_dep]),
  env: gui_c_env, protocol: 'tap', suite: ['gui', 'table'], timeout: gui_timeout)

foreach name : ['keyboard', 'pointer', 'variants']
  test('table-' + name, gui_runner, args: [gui_python, files('test_' + name + '.py')],
    env: gui_env + {'AJUL_PLUGIN_PATH': fixture_path}, depends: [gui_depends, fixture_targets],
    suite: ['gui', 'table'], timeout: gui_timeout)
endforeach

# These run as a player's session would, without the tests' checks on memory.
bench_env = gui_env + {'G_DEBUG': '', 'G_SLICE': ''}

benchmark('frames', gui_runner,
  args: executable('bench-frames', 'bench-frames.c', dependencies: [scene_fixture_dep, ui_dep]),
  env: bench_env, depends: gui_depends, suite: 'table', timeout: gui_timeout, verbose: true)

benchmark('first-frame', gui_runner,
  args: [gui_python, files('bench_first_frame.py'),
         executable('empty-window', 'empty-window.c', dependencies: gtk_dep)],
  env: bench_env, depends: gui_depends, suite: 'table', timeout: gui_timeout, verbose: true)
