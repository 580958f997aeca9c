# These need a desktop, so only build-aux/desktop-check asks for their suite.
add_test_setup('default', exclude_suites: 'desktop', is_default: true)

foreach name : ['orca', 'touch', 'wayland']
  test('desktop-' + name, gui_runner,
    args: [gui_python, files('test_@0@.py'.format(name))],
    env: gui_env + {
      'AJUL_CLI': ajul_cli.full_path(),
      'PYTHONPATH': gui_env['PYTHONPATH'] + ':' + meson.project_source_root() / 'tests/table',
    },
    depends: [ajul_cli, gui_depends],
    suite: 'desktop',
    timeout: 2 * gui_timeout,
    priority: 1,
  )
endforeach
