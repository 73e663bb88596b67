"""Train Morfessor Baseline on a `count word` list, by types, and segment each line of input."""

import random
import sys
import time
from pathlib import Path

import morfessor

random.seed(0)
model = morfessor.BaselineModel(forcesplit_list=["-"])
model.load_data((1, line.split()[-1]) for line in Path(sys.argv[1]).read_text("utf-8").splitlines())
model.train_batch()
trained = time.process_time()
lines = [" ".join(model.viterbi_segment(word)[0]) for word in sys.stdin.read().split()]
print(trained, len(lines) / (time.process_time() - trained), *lines, sep="\n")
