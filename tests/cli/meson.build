foreach name : ['basics', 'play', 'replay', 'variants']
  test('cli-' + name, find_program(gui_python),
    args: files('test_@0@.py'.format(name)),
    depends: [ajul_cli, plugin_targets],
    env: test_env + {'AJUL_CLI': ajul_cli.full_path()},
    suite: 'cli',
    timeout: 600,
  )
endforeach
