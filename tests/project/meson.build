foreach name : ['translations', 'manuals', 'windows_recipe']
  test(name, python_with, args: ['unittest', files(f'test_@name@.py')], suite: 'project', depends: cli, env: env, timeout: 300)
endforeach

test(
  'metainfo',
  needing,
  args: ['appstreamcli', python_with.full_path(), 'unittest', files('test_metainfo.py')],
  depends: metainfo_file,
  env: test_env + {'SNAIL_METAINFO': metainfo_file.full_path()},
  suite: 'project',
)

foreach name, command : {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', schema_dir],
}
  test(name, needing, args: [command[0], command], suite: 'project')
endforeach
