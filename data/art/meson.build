art_resources = gnome.compile_resources('ajul-art-resources',
  configure_file(
    input: 'art.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'APP_ID': app_id, 'APP_PATH': app_path},
  ),
  c_name: 'ajul_art',
  source_dir: meson.current_source_dir(),
)

foreach kind, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data('icons/app' + suffix,
    rename: app_id + suffix,
    install_dir: get_option('datadir') / 'icons/hicolor' / kind / 'apps',
  )
endforeach

subdir('tiles/mosaic')
