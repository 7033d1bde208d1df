# How the moves grow with the register's size. Run it with `wander sweep`.
seed: 1
max-ticks: 100000
robots:
  - name: register
    world: {type: register}
sweep:
  seeds: 9
  size: [4, 8, 16, 32, 64]
