foreach name : ['translations', 'manuals']
  test(name, python_with, args: ['unittest', files(f'test_@name@.py')], suite: 'project', depends: cli, env: env, timeout: 300)
endforeach

foreach name, command : {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', metainfo_file],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', schema_dir],
}
  test(name, needing, args: [command[0], command], suite: 'project')
endforeach
