schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': app_path},
  install_dir: schema_dir,
)

# For running uninstalled.
compiled_schemas = custom_target('compiled-schemas',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

gnome.post_install(glib_compile_schemas: true)
