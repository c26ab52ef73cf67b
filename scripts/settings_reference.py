#!/usr/bin/env python3
"""Prints docs/settings.md from the program's own declarations: settings_reference.py [PROGRAM]"""

import itertools
import json
import subprocess
import sys
from pathlib import Path


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).resolve().parents[1] / "build/emberlife"
    settings: list[dict[str, str]] = json.loads(subprocess.check_output([program, "list", "settings", "--json"]))
    print("# Settings\n\nThe window, `--set name=value` and [scenes](scenes.md) all take these. "
          "`scripts/settings_reference.py` writes this page.")
    for group, members in itertools.groupby(settings, lambda setting: setting["name"].split(".")[0]):
        print(f"\n## {group}\n\n| Name | Default | Values | Meaning |\n| --- | --- | --- | --- |")
        for setting in members:
            print("| `{name}` | `{default}` | {values} | {description} |".format(**setting))


if __name__ == "__main__":
    main()
