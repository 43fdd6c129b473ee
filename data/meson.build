datadir = get_option('datadir')
id_config = {'APP_ID': app_id}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'snail.desktop.in.in', output: 'snail.desktop.in', configuration: id_config),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(input: 'snail.metainfo.xml.in.in', output: 'snail.metainfo.xml.in', configuration: id_config),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

schema_file = configure_file(
  input: 'snail.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: id_config,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running uninstalled: without its schema, the app aborts.
compile_schemas = find_program('glib-compile-schemas')
schemas = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: [compile_schemas, '--strict', '@OUTDIR@'],
  build_by_default: true,
)
schema_dir = meson.current_build_dir()
devenv.prepend('GSETTINGS_SCHEMA_DIR', schema_dir)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons/snail.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data(
  'icons/snail-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic' / 'apps',
)

install_man('snail.1', 'snail-cli.1')
install_data('snail-cli.bash', rename: 'snail-cli', install_dir: datadir / 'bash-completion' / 'completions')

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)

program_resources = {}
if is_windows
  subdir('windows')
endif
