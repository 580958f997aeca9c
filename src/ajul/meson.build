ajul_dep = declare_dependency(dependencies: [gio_dep, rules_dep])
