english:
  learner: semantic
  train: train.yaml
  test: test.yaml
  sizes: [10, 40]
  seeds: [0, 1, 2]
  settings:
    batch:
    online: {online: true}
