spied_program = executable('ajul-spied', 'text-spy.c', '../../src/ui/main.c',
  dependencies: [ui_dep, dependency('dl')],
  export_dynamic: true,
)

test('pseudo-locale', gui_runner,
  args: [gui_python, files('test_pseudo_locale.py')],
  env: data_env + {'AJUL_PROGRAM': spied_program.full_path()},
  depends: [gui_depends, spied_program],
  suite: ['gui', 'locale'],
  timeout: gui_timeout,
)

test('direction', gui_runner,
  args: [gui_python, files('test_direction.py')],
  env: data_env,
  depends: [ajul_cli, gui_depends],
  suite: ['gui', 'locale'],
  timeout: gui_timeout,
)
