game_test_lib = static_library('game-test', 'game-test.c', dependencies: game_dep)

foreach name : [
  'actions', 'cases', 'clock', 'guest', 'node', 'playback', 'runtime', 'seat', 'travel',
]
  test('game-' + name,
    executable('test-game-' + name, 'test-' + name + '.c',
      dependencies: name == 'cases' ? session_dep : game_dep,
      link_with: game_test_lib,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'game',
    timeout: 300,
  )
endforeach
