documentation = get_option('documentation').require(has_typelib,
  error_message: 'the reference needs introspection',
)
gi_docgen = find_program('gi-docgen', required: documentation)

if gi_docgen.found()
  reference_config = configure_file(input: 'ajul.toml.in', output: 'ajul.toml',
    configuration: {'VERSION': meson.project_version()},
  )

  custom_target('reference',
    input: [reference_config, ajul_gir[0]],
    output: ajul_api_name,
    command: [
      gi_docgen, 'generate', '--quiet', '--no-namespace-dir',
      get_option('werror') ? ['--fatal-warnings'] : [],
      '--config=@INPUT0@', '--content-dir', meson.current_source_dir(), '--output-dir=@OUTPUT@',
      '@INPUT1@',
    ],
    depend_files: 'overview.md',
    install: true,
    install_dir: get_option('datadir') / 'doc',
  )
endif
