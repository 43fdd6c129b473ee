translations = i18n.gettext(meson.project_name(), preset: 'glib')

locale_dir = meson.current_build_dir()
devenv.set('SNAIL_LOCALEDIR', locale_dir)
