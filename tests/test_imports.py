"""import-linter orders the layers. This looks for a circle within them."""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle():
    graph = grimp.build_graph("trinketry", cache_dir=None)
    imports = {
        name: graph.find_modules_directly_imported_by(name) for name in graph.find_descendants("trinketry")
    }
    TopologicalSorter(imports).prepare()  # CycleError names the circle.
