# The copies in the build directory serve the uninstalled program.
mosaic_tiles = []
foreach tile : ['000_blue', '001_yellow', '002_red', '003_black', '004_white', '005_marker']
  mosaic_tiles += fs.copyfile(tile + '.svg',
    install: true,
    install_dir: get_option('datadir') / 'ajul' / 'tiles' / 'mosaic',
  )
endforeach
