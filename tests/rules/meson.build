foreach name : ['deal', 'notation', 'play', 'properties', 'sets', 'variants']
  test('rules-' + name,
    executable('test-rules-' + name, 'test-' + name + '.c', dependencies: [gio_dep, rules_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'rules',
    timeout: 300,
  )
endforeach
