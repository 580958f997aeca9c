window_test = executable('test-window', 'test-window.c', dependencies: ui_dep)
test('window', gui_runner,
  args: window_test,
  env: gui_c_env,
  depends: gui_depends,
  suite: ['gui', 'ui'],
  timeout: gui_timeout,
)

foreach name : ['first_release', 'history', 'kills', 'launch', 'new_game', 'players', 'saving',
                'toasts']
  test('window-' + name, gui_runner,
    args: [gui_python, files('test_@0@.py'.format(name))],
    env: gui_env + {'AJUL_CLI': ajul_cli.full_path(), 'AJUL_FIXTURE_PATH': fixture_path},
    depends: [ajul_cli, fixture_targets, gui_depends],
    suite: ['gui', 'ui'],
    timeout: gui_timeout,
  )
endforeach
