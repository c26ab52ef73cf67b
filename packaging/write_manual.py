"""Writes the man page and the shell completions into the working folder, from the program's own lists."""

import json
import subprocess
import sys
from pathlib import Path

Row = dict[str, str]
# The flags whose values are known, besides those that `list` gives.
CHOICES = {"--ink": "auto light dark", "--edges": "wrap dead grow klein cross sphere tube strip",
           "--kernel": "classic packed tiled hashlife"}


def listed(what: str) -> list[Row]:
    return json.loads(subprocess.check_output([sys.argv[1], "list", what, "--json"]))


def names(what: str, suffix: str = "") -> str:
    return " ".join(row["name"] + suffix for row in listed(what))


def man_page(flags: dict[str, list[Row]], version: str) -> str:
    page = [f'.TH EMBERLIFE 1 "" "{version}"', ".SH NAME", r"emberlife \- the Game of Life on the GPU, on fire, on a teapot",
            ".SH SYNOPSIS", ".B emberlife", f"[{'|'.join(filter(None, flags))}] [SOURCE] [FLAGS]", ".SH DESCRIPTION",
            "With no command, opens the window, where ? lists the keys.",
            "run steps a world and reports or saves it, render draws stills and videos, bench times the kernels,",
            "doctor checks the graphics driver, and list prints what is built in."]
    for command, rows in flags.items():
        page.append(f".SH {(command or 'the window').upper()}")
        for row in rows:
            page += [".TP", f".B {row['name']} {row['value']}".replace("-", r"\-"), r"\&" + row["description"]]
    page += [".SH EXIT STATUS", "0 when done, 1 for a failure while running, and 2 for bad input.", ".SH FILES",
             ".TP", "~/.local/state/emberlife", "The last world and the last drawing.",
             ".TP", "~/.config/emberlife/tuning.toml", r"The result of bench \-\-tune.",
             ".SH SEE ALSO", "The manual in share/doc/emberlife, and ffmpeg(1)."]
    return "\n".join(page) + "\n"


def bash_completion(flags: dict[str, list[Row]], choices: dict[str, str]) -> str:
    def options(command: str) -> str:
        return " ".join(row["name"] for row in flags[command] if row["name"].startswith("-"))

    commands = [command for command in flags if command]
    by_command = "".join(f'        {command}) words="{options(command)}" ;;\n' for command in commands)
    by_flag = "".join(f'        {flag}) words="{values}" ;;\n' for flag, values in choices.items())
    return f"""_emberlife() {{
    local words
    case ${{COMP_WORDS[1]}} in
{by_command}        *) words="{options('')} {' '.join(commands)}" ;;
    esac
    words+=" {names('patterns')}"
    case $3 in
{by_flag}        --output | -o | --mesh | --stats | --svg | --*-dir) words= ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
    [[ $3 != --set ]] || compopt -o nospace
    [[ -z $words || $3 == -* || $3 == list ]] || mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$2")
}}
complete -o default -o filenames -F _emberlife emberlife
"""


def fish_completion(flags: dict[str, list[Row]], choices: dict[str, str]) -> str:
    lines = [f"complete -c emberlife -n __fish_use_subcommand -a '{' '.join(flags).strip()}'"]
    for command, rows in flags.items():
        where = f"'__fish_seen_subcommand_from {command}'" if command else "__fish_use_subcommand"
        for flag in (row["name"] for row in rows if row["name"].startswith("--")):
            lines.append(f"complete -c emberlife -n {where} -l {flag[2:]}" + (f" -xa '{choices[flag]}'" if flag in choices else ""))
    return "\n".join(lines) + "\n"


def main() -> None:
    flags: dict[str, list[Row]] = {}
    for row in listed("flags"):
        flags.setdefault(row["command"], []).append(row)
    choices = {**CHOICES, "--preset": names("presets"), "--rule": names("rules"), "--set": names("settings", "="),
               "list": "patterns rules presets settings flags"}
    version = subprocess.check_output([sys.argv[1], "--version"], text=True).strip()
    Path("emberlife.1").write_text(man_page(flags, version))
    Path("emberlife.bash").write_text(bash_completion(flags, choices))
    Path("emberlife.fish").write_text(fish_completion(flags, choices))


if __name__ == "__main__":
    main()
