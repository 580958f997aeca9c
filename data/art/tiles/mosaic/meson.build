# The copies in the build directory serve the uninstalled program.
foreach tile : ['000_blue', '001_yellow', '002_red', '003_black', '004_white', '005_marker']
  configure_file(
    input: tile + '.svg',
    output: tile + '.svg',
    copy: true,
    install_dir: get_option('datadir') / 'ajul' / 'tiles' / 'mosaic',
  )
endforeach
