#!/usr/bin/env python3
"""Writes random ClassAd expressions as JSON Lines, for record_expressions.py.

    make_expressions.py --count 100000 --seed 1 > cases.jsonl

The same arguments always give the same cases. Nothing here depends on the clock or on chance when evaluated.
"""
import argparse
import json
import random

INTEGERS = ["0", "1", "2", "3", "7", "-1", "-5", "10", "60", "128", "1024", "86400", "4294967297", "2147483648"]
REALS = ["0.0", "-0.0", "0.5", "1.0", "2.5", "-7.75", "1e3", ".1", "1e-9", "1e10", "3.5", "1e308", 'real("NaN")']
STRINGS = ["", " ", "a", "A", "abc", "a,b", "a, B ,,c", "a;b", " x y ", ",", ",,a", "1", "2.5", "-3", "1,2,3", "1.5 x",
           "-1,-2", "0x1F", "1e2", "true", "FALSE", "slot1@wn1.example.org", "alice", "bob", "cms7", "db_admin", "groups",
           "physics", "8.9.11", "8.10", "23.0.4", "1.02", "1.002", "007", "00", "0", "a01", "100", "1.010", "1.09", "a, b , ,c", "A=1 B='x y'", "A=1;B= 2;",
           "=1", "'it''s' x", "a\\tb", "a\\nb", 'q\\"', "\\\\", "é", "1 + i", "i", "{1,2}", "[a=1]", "1:30", "2024-02-29"]
PATTERNS = ["a", "^a", "c$", "[0-9]+", "(a)(b)?", "(\\\\w+)@(\\\\w+)", "(", "A", "\\\\s+", "(a)|(c)", ".", "b,?", "^cpus$"]
NAMES = ["i", "r", "s", "b", "l", "ls", "ads", "n", "u", "e", "x", "y", "z", "onlyMy", "onlyT", "nope", "k"]
BINARY = "|| && || && | ^ & == != =?= =!= is isnt < <= > >= + - * / % + - * ?: ?:".split()
PUNCTUATION = "( ) [ ] { } , ; . ? : = ! - ' \" # 1 a 1. 0 /* // .5 e".split()

# One letter an argument; those after the slash are optional.
SIGNATURES = {
    "a": "isUndefined isError isBoolean isInteger isReal isString isList isClassAd isAbsTime isRelTime int real "
         "string bool size toUpper toLower debug eval",
    "n": "floor ceil ceiling round interval relTime splitTime",
    "nn": "pow quantize", "nl": "quantize", "n/n": "absTime",
    "t": "getYear getMonth getDayOfYear getDayOfMonth getDayOfWeek getDays getHours getMinutes getSeconds splitTime "
         "int string relTime absTime interval",
    "t/f": "formatTime", "n/f": "formatTime",
    "l": "sum avg min max size join", "al": "member identicalMember", "cla": "anyCompare allCompare",
    "/aaaa": "strcat join", "sl": "join", "sn/n": "substr",
    "ss": "strcmp stricmp versioncmp versionEQ versionGE versionGT versionLE versionLT", "sss": "version_in_range",
    "s": "splitUserName splitSlotName envV1ToV2 eval int real bool",
    "s/d": "split stringListSize stringListSum stringListAvg stringListMin stringListMax",
    "ss/d": "stringListMember stringListIMember stringListSubsetMatch stringListISubsetMatch stringListsIntersect",
    "ps/o": "regexp", "psx/o": "regexps replace replaceAll", "pl/o": "regexpMember", "ps/do": "stringList_regexpMember",
    "s/v": "argsToList", "l/v": "listToArgs", "/sss": "mergeEnvironment", "gs/sa": "userMap", "h/s": "userHome",
    "baa": "ifThenElse ifThenElse ifThenElse", "aL": "countMatches evalInEachContext countMatches evalInEachContext",
    "r": "unparse unresolved", "rp": "unresolved",
}
FUNCTIONS = [(name, letters) for letters, names in SIGNATURES.items() for name in names.split()]


class Maker:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def chance(self, probability):
        return self.random.random() < probability

    def quoted(self, texts):
        return f'"{self.pick(texts)}"'

    def reference(self):
        return self.pick(["", "", "", "", "MY.", "TARGET.", "TARGET.", "n.", ".", "parent.", "ads."]) + self.pick(NAMES)

    def record(self, depth):
        names = self.random.sample(NAMES, self.random.randrange(4))
        return "[" + "; ".join(f"{name} = {self.typed('a', depth - 1)}" for name in names) + "]"

    def listing(self, letter, depth):
        return "{" + ", ".join(self.typed(letter, depth - 1) for _ in range(self.random.randrange(4))) + "}"

    def typed(self, letter, depth):
        """An expression that is usually of the type that the letter names."""
        if self.chance(0.08):
            letter = "a"
        if letter == "a":
            if depth > 0 and self.chance(0.6):
                return self.compound(depth)
            letter = self.pick("nnnnsssbbrrrrlLtRU")
        return {
            "n": lambda: self.pick(self.pick([INTEGERS, INTEGERS, REALS, ["i", "r", "TARGET.i"]])),
            "s": lambda: self.quoted(STRINGS) if self.chance(0.9) else self.pick(["s", "TARGET.s"]),
            "b": lambda: self.pick(["true", "false", "b"]) if self.chance(0.6) else self.typed("a", depth - 1),
            "l": lambda: self.listing(self.pick("nnsa"), depth) if self.chance(0.7) else self.pick(
                ["l", "ls", "TARGET.l", 'split("a b 1")', "ads.i"]),
            "L": lambda: self.listing("R", depth) if self.chance(0.5) else self.pick(["ads", "TARGET.ads", "{n, TARGET.n}"]),
            "R": lambda: self.record(depth) if depth > -1 and self.chance(0.8) else self.pick(["n", "TARGET.n"]),
            "t": lambda: self.pick(["absTime(1700000000)", "absTime(951782400, -19800)", "relTime(90061.5)", "relTime(-75)",
                                    "relTime(0)", "relTime(-4000)", 'absTime("2024-02-29T01:02:03+02:00")', 'relTime("1:30")']),
            "r": self.reference,
            "U": lambda: self.pick(["undefined", "undefined", "error"]),
            "p": lambda: self.quoted(PATTERNS),
            "x": lambda: self.quoted(["", "X", "\\\\0", "<\\\\1>", "\\\\2\\\\1", "\\\\"]),
            "o": lambda: self.quoted(["", "i", "I", "ms", "x", "f", "g", "fg", "ig"]),
            "d": lambda: self.quoted([",", " ", ";", ",;", "", ", ", "@."]),
            "c": lambda: self.quoted(["<", "<=", "==", "!=", ">", ">=", "is", "isnt"]),
            "f": lambda: self.quoted(["%F %T", "%a %b %e", "%j %U", "", "%H:%M", "%%", "%q"]),
            "v": lambda: self.pick(["1", "2"]),
            "g": lambda: '"groups"',
            "h": lambda: '"no-such-user"',
        }[letter]()

    def call(self, depth):
        name, letters = self.pick(FUNCTIONS)
        required, _, optional = letters.partition("/")
        letters = required + optional[:self.random.randint(0, len(optional))]
        if self.chance(0.02):
            letters = letters[:-1] if len(letters) > 1 else letters + "n"
        return f"{name}({', '.join(self.typed(letter, depth - 1) for letter in letters)})"

    def compound(self, depth):
        part = lambda letter="a": self.typed(letter, depth - 1)
        text = self.pick([
            lambda: self.call(depth), lambda: self.call(depth), lambda: self.call(depth), lambda: self.call(depth),
            lambda: f"{part()} {self.pick(BINARY)} {part()}",
            lambda: f"{part(self.pick('nbt'))} {self.pick(BINARY)} {part(self.pick('nnbt'))}",
            lambda: f"({part()}) {self.pick(['<<', '>>', '>>>'])} {self.random.randint(1, 40)}",
            lambda: self.pick("!-+~") + part(),
            lambda: f"{part('b')} ? {part()} : {part()}",
            lambda: f"{part(self.pick('lL'))}[{self.pick(['0', '1', part('n')])}]",
            lambda: f"({part(self.pick('RRL'))}).{self.pick(NAMES)}",
            lambda: f"{part('R')}[{self.quoted(NAMES)}]",
        ])()
        return f"({text})" if self.chance(0.3) else text

    def ad(self, own):
        attributes = {"i": self.pick(INTEGERS), "r": self.pick(REALS), "s": self.quoted(STRINGS), "b": self.pick(["true", "false"]),
                      "l": "{1, i, 2.5}", "ls": '{"a", s}', "n": f"[i = 100; k = {self.reference()}]", "u": "undefined",
                      "e": "error", "ads": f"{{[i = 1], [i = 5; k = {self.reference()}], n}}", own: "42",
                      **{name: f"({self.typed('a', 2)})" for name in "xyz"}}
        return "[" + "; ".join(f"{name} = {text}" for name, text in attributes.items() if self.chance(0.85)) + "]"

    def damaged(self, text):
        at = self.random.randint(0, len(text))
        return text[:at] + self.pick(["", self.pick(PUNCTUATION), self.pick(BINARY)]) + text[at + self.random.randrange(3):]

    def case(self):
        text = self.compound(self.pick([1, 1, 2, 2, 3, 4]))
        case = {"expr": self.damaged(text) if self.chance(0.1) else text, "my": self.ad("onlyMy")}
        if self.chance(0.8):
            case["target"] = self.ad("onlyT")
        if self.chance(0.1):
            case["syntax"] = "old"
        return case


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    maker = Maker(arguments.seed)
    for _ in range(arguments.count):
        print(json.dumps(maker.case()))


if __name__ == "__main__":
    main()
