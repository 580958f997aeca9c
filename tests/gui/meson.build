# What the GUI tests of every folder share. One written in Python is declared as
#
#   test('name', gui_runner, args: [gui_python, files('test_name.py')],
#        env: gui_env, depends: gui_depends, suite: 'gui', timeout: gui_timeout)
#
# and one written in C as
#
#   test('name', gui_runner, args: program, env: gui_c_env, suite: 'gui', timeout: gui_timeout)

gui_runner = find_program('run-gui')

# The python3 on PATH may not see the distribution's modules.
gui_python = fs.exists('/usr/bin/python3') ? '/usr/bin/python3' : 'python3'

gui_env = test_env + {
  'AJUL_APP_ID': app_id,
  'AJUL_PROGRAM': meson.project_build_root() / 'src/ui/ajul',
  'PYTHONPATH': meson.current_source_dir(),
}
gui_c_env = test_env + full_stacks + {'GTK_A11Y': 'none'}
gui_depends = [ajul_program, ajul_draw_svg, compiled_schemas, manual, plugin_targets]
gui_timeout = 300

test('run-gui', find_program(gui_python), args: files('test_run_gui.py'), env: test_env, suite: 'gui')
