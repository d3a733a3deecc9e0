"""Ask the rule book a question.

It prints the ruling, its source and other likely answers. The exit status is 1 if no rule answers.

    twoports ask --game puerto-rico "do I have to ship?"
"""

import argparse
import textwrap

import gamecore
from gamecore import rulebook
from gamecore.text import LANGUAGES, name


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="+", help="in your own words")
    parser.add_argument("--game", choices=gamecore.games(), help="default: search every game")
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="of the answer (default: en)")


def run(args: argparse.Namespace) -> int:
    from tutorials.referee.answers import answers, caveat, guessed, tr

    lang = args.lang
    question = " ".join(args.question)
    found = answers(question, args.game, lang)
    if not found:
        print(tr(lang, "unknown"), tr(lang, "unknown.more"), sep="\n")
        return 1
    best = found[0]
    if guessed(question, best.game, lang):
        print(tr(lang, "guessed"), end="\n\n")
    titles = [f"{name(each.game, 'title', lang)} · {each.title} [{each.rule}]" for each in found]
    note = " · ".join(filter(None, (caveat(rulebook.rule(best.rule), lang), best.note)))
    for paragraph in filter(None, (titles[0], best.text, note, tr(lang, "source", source=best.source))):
        print(textwrap.fill(paragraph, 50 if lang == "ko" else 88))
    if titles[1:]:
        print("", tr(lang, "others"), *(f"  {title}" for title in titles[1:]), sep="\n")
    return 0
