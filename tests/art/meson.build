foreach name : ['sounds', 'tile-library', 'tile-set']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: art_dep)
  test(name, program, env: test_env + full_stacks, depends: [ajul_draw_svg, mosaic_tiles],
    protocol: 'tap', suite: 'art', timeout: 180)
endforeach
