po_dir = meson.current_source_dir()

# Each catalogue is built as po/LANGUAGE/LC_MESSAGES/ajul.mo, where uninstalled programs look.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib', args: '--keyword=Description')[0]
