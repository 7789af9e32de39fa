"""Respells JSON5 as JSON, line for line, so that `json` can read it and say where it is damaged.

The libraries for JSON5 either have to be compiled for each new Python, or take half a minute a megabyte.
"""

import re

GAP = r"(?:[\s\ufeff]++|//[^\n]*+|/\*(?s:.*?)\*/)*+"

_TOKEN = re.compile(
    rf"""
      (?P<plain> (?: "[^"\\\n]*+" | [0-9]++(?=[,\]}}]) | [\[\]{{}}: \t\n] | ,(?!{GAP}[\]}}]) ){{1,1000}}+ )
    | (?P<string> "(?:[^"\\\n]++|\\.)*+" | '(?:[^'\\\n]++|\\.)*+' )
    | (?P<gap> , | (?=[\s\ufeff]|//|/\*.*?\*/){GAP} )
    | (?P<key> (?!\d)(?:[\w$]++|\\u[0-9a-fA-F]{{4}})++ (?={GAP}:) )
    | (?P<number> [+-]?+ (?: 0[xX][0-9a-fA-F]++ | (?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?+ ) )
    | (?P<word> (?: true | false | null | [+-]?+(?:Infinity|NaN) ) \b )
    | (?P<damaged> .+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r'"|\\(?:x[0-9a-fA-F]{2}|0(?![0-9])|[^0-9x])')
_ESCAPES = {'"': '\\"', "\\0": "\\u0000", "\\v": "\\u000b", "\\\n": "", "\\\u2028": "", "\\\u2029": ""}
_BARE_POINT = re.compile(r"(?<![0-9])\.|\.(?![0-9])")


def as_json(text: str) -> str:
    """It ends with a question mark at the first thing that is not JSON5."""
    return _TOKEN.sub(_respelled, text)


def _respelled(found: re.Match[str]) -> str:
    token = found[0]
    match found.lastgroup:
        case "plain":
            return token
        case "string":
            return '"' + _ESCAPE.sub(_escape, token[1:-1]) + '"' + "\n" * token.count("\n")
        case "gap":  # Or a comma after the last value.
            return " " + "\n" * token.count("\n")
        case "key":
            return f'"{token}"'
        case "number" if "x" in token.lower():
            return f" {int(token, 16)} "
        case "number":  # The spaces keep 1+2 from becoming 12.
            return f" {_BARE_POINT.sub(_point, token.lstrip('+'))} "
        case "word":
            return token.lstrip("+").replace("-NaN", "NaN")
    return "?"


def _escape(found: re.Match[str]) -> str:
    escape = found[0]
    if escape in _ESCAPES:
        return _ESCAPES[escape]
    if escape[1] == "x":
        return "\\u00" + escape[2:]
    return escape if escape[1] in '"\\bfnrtu' else escape[1]


def _point(found: re.Match[str]) -> str:
    return ".0" if found.string[: found.start()].strip("-") else "0."
