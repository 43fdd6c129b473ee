jobs_dep = declare_dependency(
  link_with: static_library('test-jobs', 'jobs.c', dependencies: export_dep),
  dependencies: [export_dep, gif_dep, support_dep],
)

foreach name : ['export', 'gif', 'safe-file']
  program = executable('test-' + name, f'test-@name@.c', dependencies: jobs_dep)
  test(name, program, suite: 'export', kwargs: glib_test)
endforeach
