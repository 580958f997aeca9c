scene_fixture_dep = declare_dependency(
  link_with: static_library('scene-fixture', 'fixture.c', dependencies: scene_dep),
  include_directories: '.',
  dependencies: scene_dep,
)

foreach name : ['input', 'layout', 'navigation', 'pairing', 'store']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: scene_fixture_dep)
  test('scene-' + name, program, env: test_env, protocol: 'tap', suite: 'scene', timeout: 180)
endforeach
