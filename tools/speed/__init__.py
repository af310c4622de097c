"""The speed benchmark: `./run bench`. docs/performance.md explains each figure."""
