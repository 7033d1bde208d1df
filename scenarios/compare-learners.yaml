# The default learner beside the published ones, on three worlds that all of them can learn.
# Run it with `wander sweep`.
seed: 1
max-ticks: 1000000
until: exact
robots:
  - name: little-prince
    world: {type: little-prince}
  - name: register-3
    world: {type: register, size: 3}
  - name: register-5
    world: {type: register, size: 5}
sweep:
  seeds: 21
  learner: [auto, permutation, periodic, homing, angluin-schapire]
