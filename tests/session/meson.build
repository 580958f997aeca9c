session_test_lib = static_library('session-test', 'session-test.c', dependencies: session_dep)

foreach name : ['company', 'history', 'keeping', 'network', 'opponents', 'poll']
  test('session-' + name,
    executable('test-session-' + name, 'test-' + name + '.c',
      dependencies: session_dep,
      link_with: session_test_lib,
    ),
    depends: plugin_targets,
    env: test_env,
    protocol: 'tap',
    suite: 'session',
    timeout: 120,
  )
endforeach
