"""Runs the command as `python -m trinketry.cli`."""

from trinketry.cli.main import main

raise SystemExit(main())
