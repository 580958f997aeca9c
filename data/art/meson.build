art_resources = gnome.compile_resources('ajul-art-resources', 'art.gresource.xml',
  c_name: 'ajul_art',
)

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

subdir('tiles/mosaic')
