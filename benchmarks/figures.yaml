# The manual's accuracy figures for the corpora that `ccglearn fetch` gets into data/.
geo880:
  learner: semantic
  train: ../data/geo880/train.ccg
  test: ../data/geo880/test.ccg
  options: {lexicon: ../data/geo880/names.lex}
  seeds: [0, 1, 2, 3, 4]
  settings:
    default:
    online: {online: true}
geo880 by size:  # the README's plot
  learner: semantic
  train: ../data/geo880/train.ccg
  test: ../data/geo880/test.ccg
  options: {lexicon: ../data/geo880/names.lex}
  sizes: [50, 100, 200, 400, 600]
  settings:
    default:
    online: {online: true}
geo250 en:
  learner: semantic
  folds: 10
  train: ../data/geo250/en/train-{fold}.ccg
  test: ../data/geo250/en/test-{fold}.ccg
  options: {lexicon: ../data/geo250/en/names.lex}
geo250 tr:
  learner: semantic
  folds: 10
  train: ../data/geo250/tr/train-{fold}.ccg
  test: ../data/geo250/tr/test-{fold}.ccg
  options: {lexicon: ../data/geo250/tr/names.lex}
cogs:
  learner: semantic
  train: ../data/cogs/train.tsv
  test: ../data/cogs/test.tsv
unimorph:
  learner: semantic
  train: ../data/turkish-inflection/train.tsv
  test: ../data/turkish-inflection/test.tsv
eve, last recording:
  learner: semantic
  train: [../data/eve/0*.txt, ../data/eve/1*.txt]
  test: ../data/eve/20.txt
  options: {online: true}
