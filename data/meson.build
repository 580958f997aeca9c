subdir('art')
subdir('schemas')

datadir = get_option('datadir')
data_config = {
  'APP_ID': app_id,
  'DOCDIR': (get_option('prefix') / datadir / 'doc' / meson.project_name()).replace('-', '\\-'),
  'VERSION': meson.project_version(),
}

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'app.desktop.in.in',
    output: '@BASENAME@',
    configuration: data_config,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: '@BASENAME@',
    configuration: data_config,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: 'app.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

man_pages = []
foreach page : ['ajul.6', 'ajul-cli.6']
  man_pages += configure_file(input: page + '.in', output: page, configuration: data_config)
endforeach
install_man(man_pages)

# Each of these caches is refreshed only if its tool is there: a packager's system does it itself.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
                                      required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
