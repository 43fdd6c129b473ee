jobs_dep = declare_dependency(
  link_with: static_library('test-jobs', 'jobs.c', f'peak-memory-@system@.c', dependencies: [export_dep, support_dep]),
  dependencies: [export_dep, gif_dep, support_dep],
)

programs = {}
foreach name : ['export', 'gif', f'files-@system@']
  programs += {name: executable('test-' + name, f'test-@name@.c', dependencies: jobs_dep)}
endforeach
c_suites += {'export': programs}
