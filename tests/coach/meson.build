coach_test_lib = static_library('coach-test', 'coach-test.c', dependencies: coach_dep)

foreach name : ['draft', 'hint', 'puzzle', 'rating', 'review', 'study', 'tutorial']
  test('coach-' + name,
    executable('test-coach-' + name, 'test-' + name + '.c',
      dependencies: name == 'puzzle' ? session_dep : coach_dep,
      link_with: coach_test_lib,
    ),
    depends: plugin_targets,
    env: test_env + (name in ['hint', 'rating'] ? full_stacks : {}),
    protocol: 'tap',
    suite: 'coach',
    timeout: 600,
  )
endforeach

test('coach-commands', find_program(gui_python),
  args: files('test_commands.py'),
  depends: [ajul_cli, plugin_targets],
  env: test_env + {
    'AJUL_CLI': ajul_cli.full_path(),
    'PYTHONPATH': meson.project_source_root() / 'tests' / 'cli',
  },
  suite: 'coach',
  timeout: 900,
)
