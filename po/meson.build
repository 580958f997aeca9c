po_dir = meson.current_source_dir()

# Read here so that a new language makes meson run again.
languages = []
foreach line : fs.read('LINGUAS').split('\n')
  if line != '' and not line.startswith('#')
    languages += line
  endif
endforeach

# Each catalogue is built as po/LANGUAGE/LC_MESSAGES/ajul.mo, where uninstalled programs look.
catalogues = i18n.gettext(meson.project_name(),
  args: ['--keyword=Description', '--keyword=NN_:1,2', '--copyright-holder=The Ajul authors'],
  languages: languages,
  preset: 'glib',
)[0]
