learning_test = executable('test-learning', 'test-learning.c', dependencies: ui_dep)
test('learning', gui_runner,
  args: learning_test,
  env: gui_c_env,
  depends: gui_depends,
  suite: ['gui', 'learning'],
  timeout: gui_timeout,
)

learning_env = gui_env + {
  'AJUL_FIXTURE_PATH': fixture_path,
  'AJUL_TEST_PYTHON': has_python ? '1' : '',
  'PYTHONPATH': gui_env['PYTHONPATH'] + ':' + meson.project_source_root() / 'tests/ui',
}

foreach name : ['analysis', 'practice', 'progress', 'review', 'set_up', 'tutorial']
  test('learning-' + name, gui_runner,
    args: [gui_python, files('test_@0@.py'.format(name))],
    env: learning_env,
    depends: [fixture_targets, gui_depends],
    suite: ['gui', 'learning'],
    timeout: gui_timeout,
  )
endforeach
