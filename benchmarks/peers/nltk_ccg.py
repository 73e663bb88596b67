"""Answer each line of input with nltk.ccg: `count` under application, or `meanings` under all."""

import sys
from pathlib import Path

from nltk.ccg import chart, lexicon

wants_meanings = sys.argv[1] == "meanings"
entries = lexicon.fromstring(Path("model.ccg").read_text("utf-8"), wants_meanings)
rules = chart.DefaultRuleSet if wants_meanings else chart.ApplicationRuleSet
parser = chart.CCGChartParser(entries, rules)
for line in sys.stdin:
    trees = list(parser.parse(line.split()))
    meanings = {str(tree.label()[0].semantics()) for tree in trees}
    print("\t".join(meanings) if wants_meanings else len(trees))
