ui_sources += files(
  'ajul-asking.c',
  'ajul-chat-page.c',
  'ajul-chatting.c',
  'ajul-host-dialog.c',
  'ajul-hosting.c',
  'ajul-join-dialog.c',
  'ajul-lobby.c',
  'ajul-reach-group.c',
  'ajul-relay-row.c',
  'ajul-visiting.c',
)

ui_sources += gnome.compile_resources('ajul-net-resources',
  configure_file(
    input: 'ajul-net.gresource.xml.in',
    output: 'ajul-net.gresource.xml',
    configuration: {'APP_PATH': app_path},
  ),
  c_name: 'ajul_net',
  source_dir: meson.current_source_dir(),
)
