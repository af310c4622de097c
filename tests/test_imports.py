"""import-linter orders the packages. This looks inside the command line's."""

from graphlib import TopologicalSorter

import grimp


def test_the_command_line_has_no_import_circle():
    graph = grimp.build_graph("trinketry", cache_dir=None)
    imports = {
        name: graph.find_modules_directly_imported_by(name)
        for name in graph.find_descendants("trinketry.cli")
    }
    TopologicalSorter(imports).prepare()  # CycleError names the circle.
